import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (script.model(script.inputs) - script.targets).pow(2).sum() / 2
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)
        assert parameter.grad.stride() == parameter.stride()
