import torch
from torch import nn

torch.manual_seed(0)
backbone = nn.Sequential(nn.Linear(4, 20), nn.BatchNorm1d(20)).eval()  # keeps its statistics
model = nn.Sequential(backbone, nn.Linear(20, 8), nn.BatchNorm1d(8), nn.Linear(8, 2))
inputs = torch.randn(16, 4)

size = 0
for parameter in model.parameters():
    size += parameter.numel()
