import torch


def check(script):
    assert script.signal.grad is not None
    # The filter is a projection on a constant and the slowest sine and cosine.
    angles = torch.arange(8.0) * 3.14159265 / 4
    projection = (1 + 2 * torch.cos(angles[:, None] - angles)) / 8
    assert torch.allclose(script.signal.grad, 2 * projection @ script.signal, atol=1e-4)
