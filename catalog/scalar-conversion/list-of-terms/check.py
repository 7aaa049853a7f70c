import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    penalty = 0.5 * script.model.weight.norm() + 0.1 * script.model.bias.norm()
    loss = (script.model(script.inputs) - script.targets).pow(2).mean() + penalty
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    gradient = script.model.weight.grad
    return {"gradient norm": None if gradient is None else gradient.norm().item()}
