import torch


def check(script):
    assert script.sizes.grad is not None
    # Only the first box of the first image passes the threshold.
    assert torch.allclose(script.sizes.grad, torch.tensor([[2.0, 1.0], [0.0, 0.0]]))
