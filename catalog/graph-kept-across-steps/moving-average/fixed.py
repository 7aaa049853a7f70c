import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Linear(4, 3)
batches = torch.randn(100, 8, 4)

running_mean = torch.zeros(3)
for batch in batches:
    features = encoder(batch)
    with torch.no_grad():
        running_mean = 0.9 * running_mean + 0.1 * features.mean(dim=0)
