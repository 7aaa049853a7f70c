import torch


def check(script):
    assert script.points.grad is not None
    assert script.passed
    # The slope of x**3 at 0.5, 1 and -2.
    points = script.points.detach()
    assert torch.allclose(script.points.grad, points.new_tensor([0.75, 3.0, 12.0]))
