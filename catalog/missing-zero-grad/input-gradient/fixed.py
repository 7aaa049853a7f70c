import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 3)
image = torch.rand(6, requires_grad=True)

saliency = []
for label in range(3):
    model.zero_grad()
    image.grad = None
    model(image)[label].backward()
    saliency.append(image.grad.clone())
