import torch

TRUE_GRADIENT = [2 * 1.0 * 2.0**2, 0.1 * 3.0]


def check(script):
    assert script.weight.grad is not None
    assert torch.allclose(script.hidden, torch.tensor([4.0, -0.3]))
    assert torch.allclose(script.weight.grad, torch.tensor(TRUE_GRADIENT))


def measure(script):
    return {"first gradient": script.weight.grad[0].item(), "true gradient": TRUE_GRADIENT[0]}
