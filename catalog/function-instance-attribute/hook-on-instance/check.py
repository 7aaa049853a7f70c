import torch


def check(script):
    assert script.weight.grad is not None
    # Twice the rounded weights is [0, 4, -6], and the hook limits that to 5.
    assert torch.allclose(script.weight.grad, torch.tensor([0.0, 4.0, -5.0]))
