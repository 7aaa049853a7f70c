import torch


def true_loss(script):
    first = script.prompt[0] + script.projector(script.image)
    return first.pow(2).sum() + script.prompt[1:].pow(2).sum()


def check(script):
    parameters = [script.prompt, *script.projector.parameters()]
    assert all(parameter.is_leaf and parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    parameters = [script.prompt, *script.projector.parameters()]
    return {"parameters with a gradient": sum(p.is_leaf and p.grad is not None for p in parameters)}
