import torch


def leaves(script):
    return dict([*script.embed.named_parameters("embed"), *script.layers.named_parameters()])


def true_gradients(script):
    """The same loss as matrix products, with nothing recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = layer("embed", script.inputs)
    for name, scale in zip("012", (0.8, 0.64, 0.512)):
        hidden = (layer(name, hidden) * scale).tanh()
    loss = hidden.sum()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["0.weight"].grad
    return {
        "first layer's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["0.weight"].norm().item(),
    }
