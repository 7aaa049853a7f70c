import torch


def true_loss(script):
    predictions = script.head(script.encoder(script.adapter(script.images)))
    return (predictions - script.targets).pow(2).mean()


def check(script):
    parameters = [*script.adapter.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.encoder.parameters())
