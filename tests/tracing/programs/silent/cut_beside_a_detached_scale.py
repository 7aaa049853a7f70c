# parameter-without-gradient/detached-activation
import torch
from torch import nn

torch.manual_seed(0)
up, down = nn.Linear(3, 6), nn.Linear(6, 3)
optimizer = torch.optim.SGD([*up.parameters(), *down.parameters()], lr=0.1)
for x in torch.randn(3, 8, 3):
    wide = up(x)
    out = x + down(wide.detach().relu())  # <- at fault
    out = out / wide.detach().std()
    optimizer.zero_grad()
    out.pow(2).mean().backward()
    optimizer.step()
