import copy

import torch

RATES = [0.1, 0.1, 0.1, 0.1]  # for each parameter; 0 where it must stay


def steps(script):
    """Each parameter's step, beside one of SGD on a copy of the first weights."""
    twin = copy.deepcopy(script.before)
    first = list(twin.parameters())
    for parameter in first:
        parameter.requires_grad = True
    gradients = torch.autograd.grad(((twin(script.inputs) - script.targets) ** 2).mean(), first)
    rows = zip(script.model.parameters(), first, RATES, gradients)
    return [(new - old, -rate * gradient) for new, old, rate, gradient in rows]


def check(script):
    assert script.model[2].out_features == 1, "the head was not replaced"
    for taken, true in steps(script):
        assert torch.allclose(taken, true, atol=1e-6)


def measure(script):
    taken, true = steps(script)[2]
    return {"head moved by": taken.norm().item(), "true step": true.norm().item()}
