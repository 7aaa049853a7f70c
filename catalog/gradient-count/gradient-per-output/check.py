import torch


def check(script):
    assert script.angle.grad is not None
    # cos(a) * sin(a) is sin(2a) / 2.
    expected = torch.cos(2 * script.angle.detach())
    assert torch.allclose(script.angle.grad, expected, atol=1e-5)
