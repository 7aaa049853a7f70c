import torch


def check(script):
    assert script.features.grad is not None
    # The slope of x**2 is 2x; reversed at half strength it is -x.
    assert torch.allclose(script.features.grad, -script.features.detach())


def measure(script):
    return {"first gradient entry": script.features.grad[0].item(), "intended": -1.0}
