import torch
from torch import nn

torch.manual_seed(0)
backbone, classifier = nn.Linear(4, 8), nn.Linear(8, 3)
for parameter in backbone.parameters():
    parameter.requires_grad = False

image = torch.randn(1, 4)
features = backbone(image)
features.requires_grad_()
features.retain_grad()
classifier(features)[0, 2].backward()
