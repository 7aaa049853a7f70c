import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 8), nn.Linear(8, 1))
activations = []


def keep(module, inputs, output):
    if output.requires_grad:
        output.retain_grad()
        activations.append(output)


model[0].register_forward_hook(keep)
inputs = torch.randn(16, 4)
model(inputs).sum().backward()
with torch.no_grad():
    validation = model(torch.randn(16, 4))
