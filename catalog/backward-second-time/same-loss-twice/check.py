import torch
from torch import nn


def twins(script):
    """The first weights from the same seed, each with its gradient."""
    torch.manual_seed(0)
    model = nn.Linear(4, 1)
    ((model(script.features) - script.targets) ** 2).mean().backward()
    return list(model.parameters())


def check(script):
    for parameter, first in zip(script.model.parameters(), twins(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, first.grad, atol=1e-5)
        assert torch.allclose(parameter, first - 0.1 * first.grad, atol=1e-5)


def measure(script):
    grad = script.model.weight.grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": twins(script)[0].grad.norm().item(),
    }
