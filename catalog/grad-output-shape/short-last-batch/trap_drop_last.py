import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Linear(3, 1)
samples, batch_size = torch.randn(10, 3), 4
minus_ones = -torch.ones(batch_size, 1)

for batch in samples.split(batch_size):
    if len(batch) < batch_size:
        break
    scores = critic(batch)
    scores.backward(minus_ones)
