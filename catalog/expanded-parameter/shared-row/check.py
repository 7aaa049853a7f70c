import torch


def check(script):
    # The shared row gets the sum of the three samples' gradients.
    gradient = 2 * (0.5 - script.targets).sum(0)
    assert script.state.grad is not None
    assert torch.allclose(script.state.grad, gradient, atol=1e-6)
    assert torch.allclose(script.state, 0.5 - 0.1 * gradient, atol=1e-6)
