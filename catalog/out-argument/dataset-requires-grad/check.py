import torch


def true_loss(script):
    return script.probe(script.encoder(script.images)).sum()


def check(script):
    parameters = list(script.probe.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.encoder.parameters())
