import torch


def true_gradient(script):
    """The same blur without a Fourier transform."""
    blurred = 0.75 * script.signal + 0.25 * script.signal.roll(1)
    return 2 * (0.75 * blurred + 0.25 * blurred.roll(-1))


def check(script):
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, true_gradient(script), atol=1e-4)


def measure(script):
    return {
        "gradient of element 2": script.signal.grad[2].item(),
        "true gradient": true_gradient(script)[2].item(),
    }
