import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 3)
pretrained = torch.randn(3, 6)
first_weight = pretrained[:, :4].clone()
weight = nn.Parameter(pretrained[:, :4])
optimizer = torch.optim.SGD([weight], lr=0.1)

F.mse_loss(F.linear(inputs, weight), targets).backward()
optimizer.step()
