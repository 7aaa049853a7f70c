import torch
from torch import nn


def check(script):
    """One step on the training set, from the same seed, and none on the validation set."""
    torch.manual_seed(0)
    twin = nn.Linear(4, 1)
    features, targets = script.training_set
    ((twin(features) - targets) ** 2).mean().backward()
    for parameter, first in zip(script.model.parameters(), twin.parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, first.grad, atol=1e-5)
        assert torch.allclose(parameter, first - 0.1 * first.grad, atol=1e-5)
