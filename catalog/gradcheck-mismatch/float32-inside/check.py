import torch


def check(script):
    assert script.passed
    assert script.points.tolist() == [0.5, 1.0, -2.0]
    # The slope of x**3 at those points.
    assert script.points.grad is not None
    assert torch.allclose(script.points.grad, script.points.new_tensor([0.75, 3.0, 12.0]))
