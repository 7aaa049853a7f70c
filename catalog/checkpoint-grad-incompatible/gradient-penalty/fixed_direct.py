import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1, bias=False))
samples = torch.randn(8, 4, requires_grad=True)

scores = critic(samples)
(slopes,) = torch.autograd.grad(scores.sum(), samples, create_graph=True)
penalty = slopes.pow(2).sum(1).mean()
penalty.backward()
