import torch


def check(script):
    assert script.points.grad is not None
    assert script.passed
    points = script.points.detach()
    assert torch.allclose(script.points.grad, 1 + points)
