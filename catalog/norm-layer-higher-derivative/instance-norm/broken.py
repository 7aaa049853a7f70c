import torch
import torch.autograd.forward_ad as fwAD
from torch import nn

torch.manual_seed(0)
norm = nn.InstanceNorm1d(4, affine=True, track_running_stats=True)  # <- at fault
model = nn.Sequential(nn.Conv1d(2, 4, 3), norm, nn.Tanh(), nn.Conv1d(4, 1, 3))
points, direction = torch.randn(3, 2, 8), torch.randn(3, 2, 8)

with fwAD.dual_level():
    output, slope = fwAD.unpack_dual(model(fwAD.make_dual(points, direction)))
loss = (output + slope - 1).pow(2).mean()
loss.backward()
