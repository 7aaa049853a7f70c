import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1, bias=False)
inputs, targets = torch.randn(16, 3), torch.randn(16, 1)

# `meta` stands in for any device that the model is not on.
total = torch.zeros_like(model.weight)
model.weight.grad = total

for shard, shard_targets in zip(inputs.chunk(2), targets.chunk(2)):
    (F.mse_loss(model(shard), shard_targets) / 2).backward()
