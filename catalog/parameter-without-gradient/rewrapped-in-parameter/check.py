import torch


def true_loss(script):
    """The gain scales each output channel, apart from its bias."""
    bias = script.layer.bias
    outputs = (script.layer(script.inputs).mean(2) - bias) * script.gain.view(2) + bias
    return (outputs - script.targets).pow(2).mean()


def check(script):
    parameters = [script.gain, *script.layer.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    grad = script.gain.grad
    return {
        "gain gradient norm": None if grad is None else grad.norm().item(),
        "true norm": torch.autograd.grad(true_loss(script), script.gain)[0].norm().item(),
    }
