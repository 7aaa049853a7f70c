import torch


def check(script):
    signal, gain = script.signal.detach(), script.gain.detach()
    assert script.signal.grad is not None and script.gain.grad is not None
    assert torch.allclose(script.signal.grad, 2 * signal * gain**2)
    assert torch.allclose(script.gain.grad, 2 * gain * signal**2)


def measure(script):
    gradient = script.gain.grad
    return {"gain gradient norm": None if gradient is None else gradient.norm().item()}
