import torch
from torch import nn


def gradient(weight, script):
    return 2 * weight @ script.inputs.t() @ script.inputs


def pruned_weight(script):
    torch.manual_seed(0)
    weight = nn.Linear(3, 4, bias=False).weight.detach()
    slope = gradient(weight, script)
    return (weight - 0.01 * slope)[slope.abs().sum(dim=1).topk(2)[1]]


def check(script):
    weight, start = script.layer.weight, pruned_weight(script)
    assert weight.shape == (2, 3) and weight.grad is not None
    assert script.tied.weight is weight
    assert torch.allclose(weight.grad, gradient(start, script), atol=1e-4)
    # The scheduler has halved the learning rate, and the new parameter has no momentum yet.
    assert torch.allclose(weight, start - 0.005 * gradient(start, script), atol=1e-5)
    assert all(parameter is weight for parameter in script.optimizer.state)


def measure(script):
    start = pruned_weight(script)
    return {
        "weight moved by": (script.layer.weight - start).norm().item(),
        "intended": 0.005 * gradient(start, script).norm().item(),
    }
