import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
batches = [torch.randn(8, 4), torch.randn(3, 4)]

for batch in batches:
    model.zero_grad()
    model(batch.to(model.weight.device, model.weight.dtype)).sum().backward()
