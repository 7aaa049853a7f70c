import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))
hidden, targets = torch.randn(8, 4, requires_grad=True), torch.randn(8, 1)

outputs = checkpoint(model, hidden, use_reentrant=False)  # <- at fault
F.mse_loss(outputs, targets).backward()
