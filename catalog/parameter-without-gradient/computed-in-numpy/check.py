import torch


def true_loss(script):
    features = script.encoder(script.inputs) @ script.inputs.new_ones(3, 3).triu()
    return (script.head(features) - script.targets).pow(2).mean()


def check(script):
    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
