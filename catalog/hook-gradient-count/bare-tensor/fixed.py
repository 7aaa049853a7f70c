import torch
from torch import nn


def keep_positive(module, grad_input, grad_output):
    return (grad_input[0].clamp(min=0),) + grad_input[1:]


torch.manual_seed(0)
layer = nn.Linear(6, 2)
layer.register_full_backward_hook(keep_positive)
inputs = torch.randn(4, 6, requires_grad=True)
layer(inputs).sum().backward()
