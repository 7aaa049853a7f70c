import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    error = (script.model(script.features).double() - torch.tensor(script.prices)).abs()
    loss = torch.where(error < 1, error**2 / 2, error - 0.5).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
