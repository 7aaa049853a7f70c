import torch


@torch.no_grad()
def closed_form(script):
    signal = script.signal
    gradient = 2 * (signal - script.noisy)
    gradient[1:] += 2 * (signal[1:] - signal[:-1])
    gradient[:-1] += 2 * (signal[:-1] - signal[1:])
    return gradient


def check(script):
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, closed_form(script), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.signal.grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }
