import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """The padding is sliced off, not masked, and nothing is recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    first, second = weights["hidden"][0, :2], weights["hidden"][1, :1]
    prediction = torch.stack([layer("project", first).sum(), layer("project", second).sum()])
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["project.weight"].grad
    return {
        "weight gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["project.weight"].norm().item(),
    }
