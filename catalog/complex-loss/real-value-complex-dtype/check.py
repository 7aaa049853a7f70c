import torch


def true_gradient(script):
    return 2 * script.hamiltonian @ script.state.detach()


def check(script):
    assert script.state.grad is not None
    assert torch.allclose(script.state.grad, true_gradient(script), atol=1e-4)


def measure(script):
    return {
        "first gradient": script.state.grad[0].real.item(),
        "true gradient": true_gradient(script)[0].real.item(),
    }
