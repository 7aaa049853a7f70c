import torch


def check(script):
    parameters = [*script.base.parameters(), *script.adapter.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    output = script.base(script.hidden) + script.hidden @ script.adapter.weight.t()
    loss = ((output - script.targets) ** 2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)
