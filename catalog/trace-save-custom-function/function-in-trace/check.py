import torch


def check(script):
    assert torch.allclose(script.levels, torch.tensor([0.0, 2.0]), atol=1e-6)
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, torch.ones(2))
