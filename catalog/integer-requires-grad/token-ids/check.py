import torch


def check(script):
    parameters = [*script.embedding.parameters(), *script.classifier.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.classifier(script.embedding(script.tokens).tanh()).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.inputs.grad is not None
    assert torch.allclose(script.inputs.grad, true_gradient(script), atol=1e-5)


def true_gradient(script):
    embedded = script.embedding.weight[script.tokens]
    return (1 - embedded.tanh() ** 2) * script.classifier.weight


def measure(script):
    grad = script.inputs.grad
    return {
        "input gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
