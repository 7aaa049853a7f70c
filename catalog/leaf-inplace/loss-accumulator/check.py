import torch


def true_loss(script):
    """The sum of three means, each over eight samples."""
    return (script.model(script.inputs) - script.targets).pow(2).sum() / 8


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert torch.allclose(script.loss, true_loss(script), atol=1e-4)


def measure(script):
    missing = sum(parameter.grad is None for parameter in script.model.parameters())
    return {"loss": script.loss.item(), "parameters without a gradient": missing}
