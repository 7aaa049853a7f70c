import torch


def check(script):
    assert script.scale.grad is not None and script.signal.grad is not None
    assert script.scale.item() == 3.0
    # The loss is the sum of (signal * scale / 2) ** 2.
    signal = script.signal.detach()
    assert torch.allclose(script.scale.grad, 1.5 * signal.pow(2).sum())
    assert torch.allclose(script.signal.grad, 4.5 * signal)
