from contextlib import nullcontext

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
block = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 3))
norm = nn.BatchNorm1d(3, momentum=0.1)
head = nn.Sequential(nn.ReLU(), nn.BatchNorm1d(3, momentum=None), nn.Linear(3, 1))
inputs, targets = torch.randn(16, 4) + 2, torch.randn(16, 1)

checkpointed = nn.Sequential(block, norm, head)


class StatisticsPaused:
    """A class, not a generator, since checkpoint enters it again for each backward pass."""

    def __init__(self, block):
        counting = (m for m in block.modules() if hasattr(m, "num_batches_tracked"))
        self.norms = [norm for norm in counting if norm.track_running_stats]

    def __enter__(self):
        self.saved = [(norm.momentum, norm.num_batches_tracked.clone()) for norm in self.norms]
        for norm in self.norms:
            norm.momentum = 0.0

    def __exit__(self, *error):
        for norm, (momentum, count) in zip(self.norms, self.saved):
            norm.momentum = momentum
            norm.num_batches_tracked.copy_(count)


def contexts():
    return nullcontext(), StatisticsPaused(
        checkpointed
    )  # for the forward pass, for the recomputation


outputs = checkpoint(checkpointed, inputs, use_reentrant=False, context_fn=contexts)
F.mse_loss(outputs, targets).backward()
