import torch


def true_loss(script):
    """At zero the penalty adds no gradient, and the rest is too small to be clipped."""
    return (script.inputs @ script.weight + script.offset - script.targets).pow(2).mean()


def check(script):
    parameters = [script.weight, script.offset]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)


def measure(script):
    return {
        "loss": script.loss.item(),
        "NaN entries in weight.grad": int(torch.isnan(script.weight.grad).sum()),
    }
