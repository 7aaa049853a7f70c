import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 2, bias=False)
model.weight = nn.Parameter(torch.randn(3, 2).t())  # imported with a transpose: not contiguous
inputs, targets = torch.randn(16, 3), torch.randn(16, 2)

average = np.zeros((2, 3))
for shard, shard_targets in zip(inputs.chunk(2), targets.chunk(2)):
    loss = F.mse_loss(model(shard), shard_targets)
    (gradient,) = torch.autograd.grad(loss, model.weight)
    average += gradient.cpu().numpy() / 2

model.weight.grad = torch.empty_like(model.weight).copy_(torch.tensor(average))
