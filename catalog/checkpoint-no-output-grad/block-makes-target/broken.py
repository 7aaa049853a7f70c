import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
encoder, student, teacher = nn.Linear(4, 8), nn.Linear(8, 3), nn.Linear(8, 3)
inputs = torch.randn(8, 4)


@torch.no_grad()
def make_targets(hidden):
    return teacher(hidden).tanh()


hidden = encoder(inputs)
targets = checkpoint(make_targets, hidden, use_reentrant=True)  # <- at fault
F.mse_loss(student(hidden), targets).backward()
