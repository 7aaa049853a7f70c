import torch


def check(script):
    # Both targets are fitted exactly by these weights.
    assert torch.allclose(script.model.weight, torch.tensor([[2.0, 3.0]]), atol=1e-2)
    assert script.model.weight.grad is not None and script.model.weight.grad.norm() < 0.1
