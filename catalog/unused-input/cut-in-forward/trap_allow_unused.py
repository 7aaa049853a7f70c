import torch
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(6, 4), nn.Linear(4, 1)
image = torch.randn(1, 6, requires_grad=True)


def predict(image):
    features = backbone(image).detach()
    return head(features)


(saliency,) = torch.autograd.grad(predict(image).sum(), image, allow_unused=True)
