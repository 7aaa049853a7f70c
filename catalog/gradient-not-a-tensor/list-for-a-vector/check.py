import torch


def check(script):
    assert script.point.grad is not None
    assert torch.allclose(script.point.grad, torch.tensor([0.1, 2.0, 2.0]))
