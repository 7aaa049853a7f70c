import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    model = script.model
    hidden = model.adapter(torch.tanh(model.embed(script.inputs)))
    loss = (model.head(hidden) - script.targets).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


@torch.no_grad()
def chain_rule(script):
    model = script.model
    hidden = torch.tanh(model.embed(script.inputs))
    error = 2 * (model.head(model.adapter(hidden)) - script.targets) / len(hidden)
    return (error @ model.head.weight).t() @ hidden


def measure(script):
    grad = script.model.adapter.weight.grad
    return {
        "adapter gradient norm": None if grad is None else grad.norm().item(),
        "true norm": chain_rule(script).norm().item(),
    }
