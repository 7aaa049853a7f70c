import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1)
inputs, targets = torch.randn(8, 3), torch.randn(8, 1) + 5
targets[2] = targets[5] = float("nan")  # these two were not measured

predictions = model(inputs)
known = ~torch.isnan(targets)
errors = (predictions - targets.masked_fill(~known, 1)) ** 2 * known.float()
counts = known.float().sum(dim=0)
loss = (errors.sum(dim=0)[counts > 0] / counts[counts > 0]).mean()
loss.backward()
