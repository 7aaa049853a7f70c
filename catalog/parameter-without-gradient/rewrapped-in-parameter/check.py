import torch


def check(script):
    parameters = [script.gain, script.layer.weight]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (
        (script.inputs @ script.layer.weight.t() * script.gain.t() - script.targets).pow(2).mean()
    )
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


@torch.no_grad()
def closed_form(script):
    ungained = script.inputs @ script.layer.weight.t()
    error = 2 * (ungained * script.gain.t() - script.targets) / ungained.numel()
    return (error * ungained).sum(0).unsqueeze(1)


def measure(script):
    grad = script.gain.grad
    return {
        "gain gradient norm": None if grad is None else grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }
