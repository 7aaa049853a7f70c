import torch


def true_gradient(script):
    error = script.response.detach() * script.spectrum - script.target
    return 2 * error * script.spectrum.conj()


def check(script):
    assert script.response.grad is not None
    assert torch.allclose(script.response.grad, true_gradient(script), atol=1e-4)


def measure(script):
    return {
        "loss": script.loss.item(),
        "first gradient": script.response.grad[0].real.item(),
        "true gradient": true_gradient(script)[0].real.item(),
    }
