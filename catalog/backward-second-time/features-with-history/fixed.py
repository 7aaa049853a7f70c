import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Sequential(nn.Linear(6, 4), nn.Tanh())  # pretrained, and not trained here
probe = nn.Linear(4, 1)
texts, targets = torch.randn(8, 6), torch.randn(8, 1)

features = encoder(texts).detach()

for batch, target in zip(features.split(4), targets.split(4)):
    loss = ((probe(batch) - target) ** 2).sum()
    loss.backward()
