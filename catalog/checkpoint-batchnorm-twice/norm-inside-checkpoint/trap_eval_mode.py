import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
block = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 3))
norm = nn.BatchNorm1d(3, momentum=0.1)
head = nn.Sequential(nn.ReLU(), nn.BatchNorm1d(3, momentum=None), nn.Linear(3, 1))
inputs, targets = torch.randn(16, 4) + 2, torch.randn(16, 1)
norm.eval()

checkpointed = nn.Sequential(block, norm, head)
outputs = checkpoint(checkpointed, inputs, use_reentrant=False)
F.mse_loss(outputs, targets).backward()
