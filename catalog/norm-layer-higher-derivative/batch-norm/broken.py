import torch
import torch.autograd.forward_ad as fwAD
from torch import nn

torch.manual_seed(0)
norm = nn.BatchNorm1d(8)  # <- at fault
model = nn.Sequential(nn.Linear(2, 8), norm, nn.Tanh(), nn.Linear(8, 1))
points, direction = torch.randn(16, 2), torch.randn(16, 2)

with fwAD.dual_level():
    output, slope = fwAD.unpack_dual(model(fwAD.make_dual(points, direction)))
loss = (output + slope - 1).pow(2).mean()
loss.backward()
