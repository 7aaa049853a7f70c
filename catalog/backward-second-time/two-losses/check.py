import torch
from torch import nn


def twins(script):
    """The first weights from the same seed, each with the sum of its two gradients."""
    torch.manual_seed(0)
    trunk, age_head, height_head = nn.Linear(4, 3), nn.Linear(3, 1), nn.Linear(3, 1)
    for head, target in [(age_head, script.age), (height_head, script.height)]:
        ((head(trunk(script.photos).tanh()) - target) ** 2).mean().backward()
    return [*trunk.parameters(), *age_head.parameters(), *height_head.parameters()]


def check(script):
    for parameter, first in zip(script.layers.parameters(), twins(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, first.grad, atol=1e-5)
        assert torch.allclose(parameter, first - 0.1 * first.grad, atol=1e-5)


def measure(script):
    grad = script.trunk[0].weight.grad
    return {
        "trunk gradient norm": None if grad is None else grad.norm().item(),
        "true norm": twins(script)[0].grad.norm().item(),
    }
