import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """The same loss as matrix products, with nothing recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    prediction = layer("2", layer("0", weights["hidden"]).tanh())
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name
