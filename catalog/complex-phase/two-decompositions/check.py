import torch


def check(script):
    assert script.weight.grad is not None
    # Newton's iteration finds the nearest unitary matrix without a decomposition.
    weight = script.weight.detach().clone().requires_grad_()
    unitary = weight
    for _ in range(10):
        unitary = (unitary + torch.linalg.inv(unitary).mH) / 2
    (expected,) = torch.autograd.grad((unitary - script.target).abs().square().sum(), weight)
    assert torch.allclose(script.weight.grad, expected, atol=1e-4)
