import torch


def true_gradient(script):
    # By Parseval's theorem the loss is n times the squared error of the waveform.
    return 2 * len(script.target) * (script.waveform.detach() - script.target)


def check(script):
    assert script.waveform.grad is not None
    assert torch.allclose(script.waveform.grad, true_gradient(script), atol=1e-3)


def measure(script):
    return {
        "gradient norm": script.waveform.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
