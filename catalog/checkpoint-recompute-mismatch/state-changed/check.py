import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """The first step refines. Nothing is recomputed."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = layer("layer", weights["hidden"]).tanh()
    prediction = hidden + layer("refine", hidden).tanh()
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    assert script.model.steps == 1
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["refine.weight"].grad
    return {
        "refining layer's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["refine.weight"].norm().item(),
    }
