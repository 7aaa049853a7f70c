import math

import torch


def true_gradient(script):
    """The Fourier transform written out in real numbers."""
    waveform = script.waveform.detach().requires_grad_()
    angles = torch.arange(8.0)[:, None] * torch.arange(8.0) * math.pi / 4
    magnitudes = ((angles.cos() @ waveform) ** 2 + (angles.sin() @ waveform) ** 2).sqrt()
    return torch.autograd.grad(((magnitudes - script.target_magnitudes) ** 2).sum(), waveform)[0]


def check(script):
    assert script.waveform.grad is not None
    assert torch.allclose(script.waveform.grad, true_gradient(script), atol=1e-3)


def measure(script):
    return {
        "gradient norm": script.waveform.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
