import torch


def check(script):
    parameters = [*script.client_model.parameters(), *script.server_model.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.server_model(script.client_model(script.inputs)).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    gradient = script.client_model.weight.grad
    return {"client's gradient norm": None if gradient is None else gradient.norm().item()}
