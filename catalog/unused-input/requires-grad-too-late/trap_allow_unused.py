import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Sequential(nn.Linear(3, 1), nn.Tanh())
real, fake = torch.randn(8, 3), torch.randn(8, 3)
mixed = 0.3 * real + 0.7 * fake

scores = critic(mixed)
mixed.requires_grad_()
(slope,) = torch.autograd.grad(scores.sum(), mixed, create_graph=True, allow_unused=True)
