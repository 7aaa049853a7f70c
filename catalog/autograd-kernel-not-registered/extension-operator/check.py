import torch


def check(script):
    assert script.phase.grad is not None
    # The slope of sin(x) + x.
    expected = script.phase.detach().cos() + 1
    assert torch.allclose(script.phase.grad, expected, atol=1e-5)


def measure(script):
    return {"gradient at 0": script.phase.grad[0].item(), "true gradient": 2.0}
