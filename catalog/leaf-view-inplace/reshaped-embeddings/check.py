import torch


def true_loss(script):
    words = script.embedding.weight[script.tokens[script.tokens > 0]]
    return words.pow(2).sum() + script.projector(script.patches).pow(2).sum()


def check(script):
    parameters = list(script.projector.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert torch.allclose(script.loss, true_loss(script), atol=1e-4)


def measure(script):
    gradient = script.projector.weight.grad
    return {"projector's gradient norm": None if gradient is None else gradient.norm().item()}
