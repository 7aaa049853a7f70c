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


def score(samples):
    return checkpoint(critic, samples, use_reentrant=False)  # <- at fault


real_scores, fake_scores = score(real.requires_grad_()), score(fake)
(slopes,) = torch.autograd.grad(real_scores.sum(), real, create_graph=True)
loss = fake_scores.mean() - real_scores.mean() + slopes.pow(2).sum()
loss.backward()
