import torch
from torch import nn


def check(script):
    """One step from the three old rows and two rows of zeros."""
    torch.manual_seed(0)
    start = torch.cat([nn.Linear(4, 3, bias=False).weight.detach(), torch.zeros(2, 4)])
    gradient = (script.inputs @ start.t()).softmax(1).t() @ script.inputs / 8

    weight = script.classifier.weight
    assert weight.shape == start.shape and weight.grad is not None
    assert torch.allclose(weight.grad, gradient, atol=1e-5)
    assert torch.allclose(weight, start - 0.5 * gradient, atol=1e-5)
