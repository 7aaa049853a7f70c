import torch
from torch import nn
from torch.func import jacrev


def log_gradient(module, grad_input, grad_output):
    print("gradient norm", grad_output[0].norm())


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2))
handle = model[2].register_full_backward_hook(log_gradient)
sample = torch.randn(3)
model(sample).sum().backward()

handle.remove()
sensitivity = jacrev(model)(sample)
handle = model[2].register_full_backward_hook(log_gradient)
