import torch


def true_gradients(script):
    """The same loss as matrix products, with nothing recomputed."""
    parameters = script.model.named_parameters()
    weights = {name: p.detach().clone().requires_grad_() for name, p in parameters}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = layer("language_model", layer("projector", script.inputs)).tanh()
    prediction = layer("head", hidden)
    loss = ((prediction - script.targets) ** 2).mean()
    names = [name for name in weights if name.startswith(("projector", "head"))]
    return dict(zip(names, torch.autograd.grad(loss, [weights[name] for name in names])))


def check(script):
    parameters = dict(script.model.named_parameters())
    for name, expected in true_gradients(script).items():
        assert parameters[name].grad is not None, name
        assert torch.allclose(parameters[name].grad, expected, atol=1e-5), name
    for name in parameters:
        if name.startswith("language_model"):
            assert parameters[name].grad is None, name


def measure(script):
    gradient = dict(script.model.named_parameters())["projector.weight"].grad
    return {
        "projector gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["projector.weight"].norm().item(),
    }
