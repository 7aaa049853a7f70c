import torch


def true_loss(script):
    """At half the size, each pixel is the mean of four."""
    means = script.images.view(2, 3, 2, 2, 2, 2).mean(5).mean(3)
    return (means - script.targets).pow(2).sum()


def check(script):
    parameters = [script.images]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
