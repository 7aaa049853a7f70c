import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(3, 16).eval(), nn.Linear(16, 2).eval()
image = torch.randn(1, 3)

with torch.enable_grad():
    features = backbone(image)
    score = head(features.clone().relu_())[0, 0]
gradients = torch.autograd.grad(score, features)
