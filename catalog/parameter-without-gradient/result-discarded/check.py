import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    model = script.model
    skip = torch.tanh(model.embed(script.inputs))
    hidden = skip + torch.tanh(model.adapter(skip))
    loss = (model.head(hidden) - script.targets).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


@torch.no_grad()
def chain_rule(script):
    model = script.model
    hidden = torch.tanh(model.embed(script.inputs))
    branch = torch.tanh(model.adapter(hidden))
    error = 2 * (model.head(hidden + branch) - script.targets) / len(hidden)
    return ((error @ model.head.weight) * (1 - branch**2)).t() @ hidden


def measure(script):
    grad = script.model.adapter.weight.grad
    return {
        "adapter gradient norm": None if grad is None else grad.norm().item(),
        "true norm": chain_rule(script).norm().item(),
    }
