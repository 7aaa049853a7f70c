import torch

TRUE_GRADIENT = torch.tensor([0.0, 1.0, 2.0]).exp() + 1


def check(script):
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, TRUE_GRADIENT)


def measure(script):
    return {"gradient norm": script.signal.grad.norm(), "true norm": TRUE_GRADIENT.norm()}
