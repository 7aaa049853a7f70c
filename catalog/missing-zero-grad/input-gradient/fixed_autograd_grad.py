import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 3)
image = torch.rand(6, requires_grad=True)

saliency = []
for label in range(3):
    (gradient,) = torch.autograd.grad(model(image)[label], image)
    saliency.append(gradient)
