import torch


def check(script):
    assert script.features.grad is not None
    # The slope of x**2 is 2x, and the third call reverses it at a strength of 0.3.
    assert torch.allclose(script.features.grad, -0.6 * script.features.detach())


def measure(script):
    return {"first gradient entry": script.features.grad[0].item(), "intended": -0.6}
