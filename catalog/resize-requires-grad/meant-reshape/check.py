import torch


def true_loss(script):
    first, second = script.embed(script.pairs).unbind(1)
    return script.head(torch.cat([first, second], 1)).sum()


def check(script):
    parameters = [*script.embed.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    gradient = script.embed.weight.grad
    return {"first layer's gradient norm": None if gradient is None else gradient.norm().item()}
