import torch


def check(script):
    # Each step halves the distance to the targets.
    expected = torch.tensor([1.0, 2.0, 3.0, 4.0]) * (1 - 0.5**5)
    assert torch.allclose(script.fused, expected, atol=1e-5)
    assert script.fused.grad is not None
    assert torch.allclose(script.fused.grad, -2 * 0.5**4 * torch.cat(script.targets), atol=1e-5)


def measure(script):
    return {"distance to the targets": (script.fused - torch.cat(script.targets)).norm().item()}
