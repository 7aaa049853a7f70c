import copy

import torch


def steps(script):
    """Each parameter's step, beside one of SGD on a copy of the first weights."""
    twin = copy.deepcopy(script.before)
    first, found = (
        [p for layer in model.layers for p in layer.parameters()] for model in (twin, script.model)
    )
    gradients = torch.autograd.grad(((twin(script.inputs) - script.targets) ** 2).mean(), first)
    return [(new - old, -0.1 * grad) for new, old, grad in zip(found, first, gradients)]


def check(script):
    for taken, true in steps(script):
        assert torch.allclose(taken, true, atol=1e-6)


def measure(script):
    taken, true = steps(script)[2]
    return {"last layer moved by": taken.norm().item(), "true step": true.norm().item()}
