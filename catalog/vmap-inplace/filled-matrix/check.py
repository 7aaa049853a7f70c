import torch


def check(script):
    assert script.angles.grad is not None
    x, y = script.points.unbind(1)
    expected = x * torch.cos(script.angles) - y * torch.sin(script.angles)
    assert torch.allclose(script.angles.grad, expected, atol=1e-5)
