from contextlib import contextmanager, nullcontext

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
block = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 3))
norm = nn.BatchNorm1d(3, momentum=0.1)
head = nn.Sequential(nn.ReLU(), nn.Linear(3, 1))
inputs, targets = torch.randn(16, 4) + 2, torch.randn(16, 1)


@contextmanager
def statistics_paused():
    momentum, count = norm.momentum, norm.num_batches_tracked.clone()
    norm.momentum = 0.0
    try:
        yield
    finally:
        norm.momentum = momentum
        norm.num_batches_tracked.copy_(count)


def contexts():
    return nullcontext(), statistics_paused()  # for the forward pass, for the recomputation


checkpointed = nn.Sequential(block, norm, head)
outputs = checkpoint(checkpointed, inputs, use_reentrant=False, context_fn=contexts)
F.mse_loss(outputs, targets).backward()
