import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(1, 1), nn.Tanh())
x = torch.rand(8, 1, requires_grad=True)

u = model(x)
(du_dx,) = torch.autograd.grad(u.sum(), x, create_graph=True)
((du_dx - u) ** 2).mean().backward()
