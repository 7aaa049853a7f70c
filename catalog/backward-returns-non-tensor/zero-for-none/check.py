import torch


def check(script):
    assert script.errors.grad is not None
    assert torch.allclose(script.errors.grad, torch.tensor([2.0, 4.0, 0.0]))
