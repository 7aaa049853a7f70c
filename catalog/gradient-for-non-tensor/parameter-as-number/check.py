import torch


def check(script):
    assert script.scale.grad is not None and script.signal.grad is not None
    # The loss is the sum of (signal * scale) ** 2.
    signal, scale = script.signal.detach(), script.scale.detach()
    assert torch.allclose(script.scale.grad, 2 * scale * signal.pow(2).sum())
    assert torch.allclose(script.signal.grad, 2 * scale**2 * signal)
