import torch
from torch import nn


def pruned_weight(script):
    torch.manual_seed(0)
    weight = nn.Linear(3, 4, bias=False).weight.detach()
    importance = (weight @ script.inputs.t() @ script.inputs).abs().sum(dim=1)
    return weight[importance.topk(2)[1]]


def check(script):
    weight, start = script.layer.weight, pruned_weight(script)
    expected = 2 * start @ script.inputs.t() @ script.inputs
    assert weight.shape == (2, 3) and weight.grad is not None
    assert torch.allclose(weight.grad, expected, atol=1e-4)
    assert torch.allclose(weight, start - 0.01 * expected, atol=1e-5)


def measure(script):
    return {"weight moved by": (script.layer.weight - pruned_weight(script)).norm().item()}
