import torch


def true_gradients(script):
    """The closed form for a linear layer, over all five samples at once."""
    weight, bias = (p.detach() for p in script.model.module.head.parameters())
    slope = 2 * (script.features @ weight.t() + bias - script.targets) / 5
    return slope.t() @ script.features, slope.sum(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    grad = script.model.module.head.weight.grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
