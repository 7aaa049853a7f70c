import torch


def true_loss(script):
    return script.head(script.embedding.weight[script.tokens]).sum()


def check(script):
    parameters = [script.embedding.weight, *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    gradient = script.embedding.weight.grad
    return {"embedding's gradient norm": None if gradient is None else gradient.norm().item()}
