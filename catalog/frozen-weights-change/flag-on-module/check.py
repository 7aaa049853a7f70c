import copy

import torch


def moves(script):
    """How far each parameter moved, beside SGD by hand: on the head, then on everything."""
    twin = copy.deepcopy(script.before)
    for trained in (list(twin[1].parameters()), list(twin.parameters())):
        loss = ((twin(script.inputs) - script.targets) ** 2).mean()
        for parameter, gradient in zip(trained, torch.autograd.grad(loss, trained)):
            parameter.data -= 0.1 * gradient
    rows = zip(script.model.parameters(), twin.parameters(), script.before.parameters())
    return [(found - first, expected - first) for found, expected, first in rows]


def check(script):
    for taken, true in moves(script):
        assert torch.allclose(taken, true, atol=1e-6)


def measure(script):
    taken, true = moves(script)[0]
    return {"backbone moved by": taken.norm().item(), "true move": true.norm().item()}
