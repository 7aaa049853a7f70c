import torch
from torch import nn

torch.manual_seed(0)
norm = nn.LayerNorm(8)  # <- at fault
model = nn.Sequential(nn.Linear(2, 8), norm, nn.Tanh(), nn.Linear(8, 1))
points, direction = torch.randn(16, 2), torch.randn(16, 2)

output, slope = torch.func.jvp(model, (points,), (direction,))
loss = (output + slope - 1).pow(2).mean()
loss.backward()
