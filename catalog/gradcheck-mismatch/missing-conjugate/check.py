import torch


def check(script):
    assert script.points.grad is not None
    assert script.passed
    # The real part of (x + iy)**2 is x**2 - y**2, with the slopes 2x and -2y.
    points = script.points.detach()
    assert torch.allclose(script.points.grad, points.new_tensor([2 - 4j, 2j]))
