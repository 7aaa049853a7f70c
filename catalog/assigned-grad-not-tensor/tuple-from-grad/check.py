import torch


def check(script):
    weights = script.weights
    assert weights.grad is not None
    expected = -2 * script.targets.t() @ script.inputs / script.targets.numel()  # at zero weights
    assert torch.allclose(weights.grad, expected, atol=1e-5)
    assert weights.grad.stride() == weights.stride()
