import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(6, 4), nn.Linear(4, 1)
for parameter in backbone.parameters():
    parameter.requires_grad = False
image = torch.randn(1, 6, requires_grad=True)


def predict(image):
    features = backbone(image)
    return head(features)


(saliency,) = torch.autograd.grad(predict(image).sum(), image)
