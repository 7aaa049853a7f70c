import torch
from torch import nn

torch.manual_seed(0)
encoder, critic = nn.Linear(4, 3), nn.Linear(3, 1)
inputs = torch.randn(16, 4)

features = encoder(inputs)
score = critic(features.tanh()).sum()
(slope,) = torch.autograd.grad(score, features, create_graph=True)
(score + slope.pow(2).sum()).backward()
