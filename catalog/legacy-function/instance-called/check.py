import torch


def check(script):
    assert script.weight.grad is not None
    # The rounded weights are [0, 2, -3], and the slope of their squares passes through.
    assert torch.allclose(script.weight.grad, torch.tensor([0.0, 4.0, -6.0]))


def measure(script):
    return {"weight gradient norm": script.weight.grad.norm().item()}
