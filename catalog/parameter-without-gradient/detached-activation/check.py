import torch


def check(script):
    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    features = torch.tanh(script.encoder(script.inputs))
    loss = (script.head(features) - script.targets).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert len(script.features_to_plot) == 1 and not script.features_to_plot[0].requires_grad
    assert torch.allclose(script.features_to_plot[0], features)


@torch.no_grad()
def chain_rule(script):
    features = torch.tanh(script.encoder(script.inputs))
    error = 2 * (script.head(features) - script.targets) / len(features)
    return (error @ script.head.weight * (1 - features**2)).t() @ script.inputs


def measure(script):
    grad = script.encoder.weight.grad
    return {
        "encoder gradient norm": None if grad is None else grad.norm().item(),
        "true norm": chain_rule(script).norm().item(),
    }
