import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Linear(3, 1)
samples, batch_size = torch.randn(10, 3), 4

for batch in samples.split(batch_size):
    scores = critic(batch)
    scores.backward(torch.full_like(scores, -1.0))
