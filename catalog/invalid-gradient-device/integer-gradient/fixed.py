import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Linear(3, 1)
real = torch.randn(8, 3)

score = critic(real).mean()
score.backward(score.new_tensor(-1))
