import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Conv2d(1, 4, 3), nn.Linear(4, 2)
for parameter in backbone.parameters():
    parameter.requires_grad = False
image = torch.randn(1, 1, 5, 5)

feature_map = backbone(image.requires_grad_())
score = head(feature_map.relu_().flatten(2).mean(dim=2))[0, 1]
(importance,) = torch.autograd.grad(score, feature_map)
