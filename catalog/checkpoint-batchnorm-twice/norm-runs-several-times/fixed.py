from contextlib import nullcontext

import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
critic = nn.Sequential(
    nn.Linear(4, 8),
    nn.BatchNorm1d(8, momentum=0.1),
    nn.Tanh(),
    nn.Linear(8, 3),
    nn.BatchNorm1d(3, momentum=None),
    nn.Tanh(),
    nn.Linear(3, 1),
)
real, fake = torch.randn(16, 4) + 2, torch.randn(16, 4)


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
    return nullcontext(), StatisticsPaused(critic)  # for the forward pass, for the recomputation


def score(samples):
    return checkpoint(critic, samples, use_reentrant=False, context_fn=contexts)


real_scores, fake_scores = score(real.requires_grad_()), score(fake)
(slopes,) = torch.autograd.grad(real_scores.sum(), real, create_graph=True)
loss = fake_scores.mean() - real_scores.mean() + slopes.pow(2).sum()
loss.backward()
