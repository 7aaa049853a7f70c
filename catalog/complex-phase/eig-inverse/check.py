import torch


def check(script):
    """Against the matrix exponential, which needs no eigenvectors."""
    damping = script.damping.detach().clone().requires_grad_()
    propagator = torch.matrix_exp(-1j * (script.coupling - damping * script.absorption))
    (propagator - torch.eye(2)).abs().square().sum().backward()
    assert script.damping.grad is not None
    assert torch.allclose(script.damping.grad, damping.grad, atol=1e-3)
