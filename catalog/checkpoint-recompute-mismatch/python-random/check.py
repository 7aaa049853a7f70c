import random

import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """The branch that the first draw chose, with nothing recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden, keep = weights["hidden"], random.Random(1).random() < 0.5
    prediction = layer("head", hidden + keep * layer("layer", hidden).tanh())
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["layer.weight"].grad
    return {
        "layer gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["layer.weight"].norm().item(),
    }
