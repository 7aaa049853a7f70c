import torch
from torch import nn

seen = []


def keep_gradient(module, grad_input, grad_output):
    seen.append(grad_output[0])


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 4), nn.Linear(4, 1))
model[0].register_full_backward_hook(keep_gradient)  # <- at fault
inputs = torch.randn(1, 3)
model(inputs).sum().backward()
