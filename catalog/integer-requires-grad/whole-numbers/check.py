import torch


def check(script):
    assert script.start.grad is not None
    x, y = 2.0, 3.0
    expected = torch.tensor([-2 * (1 - x) - 400 * x * (y - x**2), 200 * (y - x**2)])
    assert torch.allclose(script.start.grad, expected, atol=1e-3)
