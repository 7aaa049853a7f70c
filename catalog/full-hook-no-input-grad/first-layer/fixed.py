import torch
from torch import nn

seen = []


def keep_gradient(module, inputs, output):
    if output.requires_grad:
        output.register_hook(seen.append)


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 4), nn.Linear(4, 1))
model[0].register_forward_hook(keep_gradient)
inputs = torch.randn(1, 3)
model(inputs).sum().backward()
