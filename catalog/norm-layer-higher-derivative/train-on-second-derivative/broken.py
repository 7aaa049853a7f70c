import torch
from torch import nn

torch.manual_seed(0)
norm = nn.LayerNorm(8)  # <- at fault
model = nn.Sequential(nn.Linear(1, 8), norm, nn.Tanh(), nn.Linear(8, 1))
times = torch.linspace(-1, 1, 16).unsqueeze(1).requires_grad_()

position = model(times)
(velocity,) = torch.autograd.grad(position.sum(), times, create_graph=True)
(acceleration,) = torch.autograd.grad(velocity.sum(), times, create_graph=True)
loss = (acceleration + position).pow(2).mean()
loss.backward()
