import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(3, 4), nn.Linear(4, 2)
image = torch.randn(1, 3)
gradients = []

with torch.no_grad():  # only the head learns
    features = backbone(image)
features.requires_grad_()
features.register_hook(gradients.append)
head(features)[0, 0].backward()
