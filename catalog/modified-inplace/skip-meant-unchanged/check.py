import torch


def true_loss(script):
    stem, _, block = script.model
    x = stem(script.inputs).tanh()
    return (x + block.branch[1](x.clamp(min=0)) - script.targets).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
