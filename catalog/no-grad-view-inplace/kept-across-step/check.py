import torch


def check(script):
    # Anchored entries settle halfway between their anchor, -1, and the target, 1.
    assert torch.allclose(script.weight, torch.tensor([0.0, 0.0, 1.0, 1.0]), atol=1e-4)
    assert script.weight.grad is not None and script.weight.grad.abs().max() < 1e-4


def measure(script):
    return {"an anchored weight": round(script.weight[0].item(), 3), "its true optimum": 0.0}
