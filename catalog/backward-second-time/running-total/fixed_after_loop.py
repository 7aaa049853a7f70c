import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, targets = torch.randn(16, 4), torch.randn(16, 1)

epoch_loss = 0
for batch, target in zip(features.split(4), targets.split(4)):
    loss = ((model(batch) - target) ** 2).sum() / len(features)
    epoch_loss = epoch_loss + loss
epoch_loss.backward()
