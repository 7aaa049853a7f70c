import torch


def true_loss(script):
    return script.head[1](script.features.clamp(min=0))[0, 2]


def check(script):
    parameters = [script.features, *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert script.features.min() < 0, "the ReLU has written into the input"
