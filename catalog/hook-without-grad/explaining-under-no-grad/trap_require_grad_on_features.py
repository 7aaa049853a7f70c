import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(3, 16).eval(), nn.Linear(16, 2).eval()
image = torch.randn(1, 3)
gradients = []

with torch.no_grad():
    features = backbone(image).requires_grad_()
    features.register_hook(gradients.append)
    score = head(features.relu_())[0, 0]
score.backward()
