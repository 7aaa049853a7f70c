import torch

TRUE_GRADIENT = [2.0 / (2 * 4.0**0.5), 3.0, 0.0]


def check(script):
    assert script.weight.grad is not None
    assert torch.allclose(script.hidden, torch.tensor([2.0, -3.0, 0.0]))
    assert torch.allclose(script.weight.grad, torch.tensor(TRUE_GRADIENT))


def measure(script):
    return {
        "gradient norm": script.weight.grad.norm().item(),
        "true norm": torch.tensor(TRUE_GRADIENT).norm().item(),
    }
