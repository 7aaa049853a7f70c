import torch


def check(script):
    assert script.overlap.grad is not None
    # The squared force is 2.25 * overlap.
    assert torch.allclose(script.overlap.grad, torch.full((3,), 2.25), atol=1e-3)
