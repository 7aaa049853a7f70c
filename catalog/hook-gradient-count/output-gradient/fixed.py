import torch
from torch import nn


def clip(module, grad_output):
    return (grad_output[0].clamp(-1, 1),) + grad_output[1:]


torch.manual_seed(0)
layer = nn.Linear(3, 3)
layer.register_full_backward_pre_hook(clip)
inputs = torch.randn(4, 3, requires_grad=True)
(5 * layer(inputs)).sum().backward()
