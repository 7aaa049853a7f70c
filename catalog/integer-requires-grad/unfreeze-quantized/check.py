import torch


def check(script):
    parameters = [script.model.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (script.model(script.hidden) ** 2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)
    assert script.model.weight.dtype == torch.int8
