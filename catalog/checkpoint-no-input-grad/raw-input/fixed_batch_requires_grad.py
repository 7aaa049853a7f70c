import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint_sequential

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 8), nn.Linear(8, 1))
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

outputs = checkpoint_sequential(model, 2, inputs.detach().requires_grad_(), use_reentrant=True)
loss = F.mse_loss(outputs, targets)
loss.backward()
