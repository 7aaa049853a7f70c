import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
encoder, student, teacher = nn.Linear(4, 8), nn.Linear(8, 3), nn.Linear(8, 3)
teacher.requires_grad_(False)
inputs = torch.randn(8, 4)


def make_targets(hidden):
    return teacher(hidden).tanh()


hidden = encoder(inputs)
targets = checkpoint(make_targets, hidden, use_reentrant=True)
F.mse_loss(student(hidden), targets).backward()
