import torch
from torch import nn

torch.manual_seed(0)
adapter, backbone, head = nn.Linear(4, 4), nn.Linear(4, 3), nn.Linear(3, 1)
inputs = torch.randn(16, 4)

for parameter in backbone.parameters():
    parameter.requires_grad = False
features = backbone(adapter(inputs))
head(features).pow(2).mean().backward()
