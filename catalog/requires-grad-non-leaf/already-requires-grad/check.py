import torch


def check(script):
    parameters = [*script.encoder.parameters(), *script.critic.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    hidden = script.encoder(script.inputs).tanh()
    slope = (1 - hidden**2) * script.critic.weight
    loss = script.critic(hidden).sum() + slope.pow(2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    gradient = script.encoder.weight.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}
