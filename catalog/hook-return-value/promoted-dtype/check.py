import torch


def check(script):
    """The gradient [2, 4, 6] at the rates 0, 0.5 and 1."""
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, torch.tensor([0.0, 2.0, 6.0]), atol=1e-5)
