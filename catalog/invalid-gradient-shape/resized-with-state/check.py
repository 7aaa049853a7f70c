import torch
from torch import nn


def gradient(weight, script):
    return 2 * weight @ script.inputs.t() @ script.inputs


def check(script):
    torch.manual_seed(0)
    first = nn.Linear(3, 4, bias=False).weight.detach()
    slope = gradient(first, script)
    keep = slope.abs().sum(dim=1).topk(2)[1]
    start = (first - 0.01 * slope)[keep]

    weight = script.layer.weight
    assert weight.shape == (2, 3) and weight.grad is not None
    assert script.tied.weight is weight
    assert torch.allclose(weight.grad, gradient(start, script), atol=1e-4)
    # The scheduler has halved the learning rate, and the remaining rows keep their momentum.
    momentum = 0.9 * slope[keep] + gradient(start, script)
    assert torch.allclose(weight, start - 0.005 * momentum, atol=1e-5)
    assert all(parameter is weight for parameter in script.optimizer.state)
