import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """Attention over the six keys, with no cache and nothing recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    keys = layer("key", weights["hidden"])
    scores = (weights["hidden"] @ keys.transpose(1, 2)).exp()
    prediction = scores / scores.sum(2, keepdim=True) @ keys
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["key.weight"].grad
    return {
        "key weight gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["key.weight"].norm().item(),
    }
