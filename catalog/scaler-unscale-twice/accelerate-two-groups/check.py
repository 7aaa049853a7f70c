import torch


def step(gradient, limit):
    return -0.1 * gradient * min(1.0, limit / gradient.norm().item())


def check(script):
    """At zero weights the error is minus the target; each group has its own limit."""
    weight = step(-2 * script.targets.t() @ script.inputs / 8, 0.1)
    bias = step(-2 * script.targets.mean(0), 0.01)
    assert torch.allclose(script.model.weight, weight, atol=2e-4)
    assert torch.allclose(script.model.bias, bias, atol=2e-4)
