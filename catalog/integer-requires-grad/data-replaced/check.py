import torch


def check(script):
    parameters = [script.layer.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    weight = script.codes.float() * script.scale
    loss = ((script.hidden @ weight.t() + script.layer.bias) ** 2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)
    assert script.layer.weight.dtype == torch.int8
