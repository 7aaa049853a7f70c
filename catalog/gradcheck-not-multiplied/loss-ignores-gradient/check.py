import torch


def check(script):
    assert script.errors.grad is not None
    assert torch.allclose(script.errors.grad, 0.2 * script.errors.detach())


def measure(script):
    return {"gradient at 1": script.errors.grad[1].item(), "true gradient": 0.2}
