import torch


def check(script):
    parameters = [script.image, *script.model.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.model(script.image)[0, 2]
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
