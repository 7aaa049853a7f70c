import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Linear(3, 1)
samples, batch_size = torch.randn(10, 3), 4
minus_ones = -torch.ones(batch_size, 1)  # <- at fault

for batch in samples.split(batch_size):
    scores = critic(batch)
    scores.backward(minus_ones)
