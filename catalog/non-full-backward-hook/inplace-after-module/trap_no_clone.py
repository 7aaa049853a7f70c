import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 4), nn.ReLU(inplace=True))
gradients = []


def capture(module, inputs, output):
    if output.requires_grad:
        output.register_hook(gradients.append)


model[0].register_forward_hook(capture)
image = torch.randn(2, 5, 3, requires_grad=True)
model(image).sum().backward()
