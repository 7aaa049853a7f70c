import torch


def check(script):
    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.head(script.encoder(script.inputs).float()).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-6)


def measure(script):
    gradient = script.encoder.weight.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}
