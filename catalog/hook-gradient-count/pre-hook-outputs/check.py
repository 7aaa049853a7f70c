import torch


def check(script):
    """Only the larger of each pair gets a gradient, and the hook halves it."""
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, torch.tensor([[[0.0, 0.5, 0.5, 0.0]]]), atol=1e-5)
