import torch


def check(script):
    # Each step halves the distance to the targets.
    targets = torch.tensor([1.0, 1.0, -1.0, -1.0])
    assert torch.allclose(script.positions, targets * (1 - 0.5**3), atol=1e-5)
    assert script.positions.grad is not None
    assert torch.allclose(script.positions.grad, -2 * 0.5**2 * targets, atol=1e-5)
