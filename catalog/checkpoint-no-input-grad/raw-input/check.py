import torch


def true_gradients(script):
    """The same loss as matrix products, with nothing recomputed."""
    parameters = script.model.named_parameters()
    weights = {name: p.detach().clone().requires_grad_() for name, p in parameters}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    prediction = layer("3", layer("2", layer("0", script.inputs).tanh()))
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    assert not script.inputs.requires_grad, "the data itself was marked"
    parameters = dict(script.model.named_parameters())
    for name, expected in true_gradients(script).items():
        assert parameters[name].grad is not None, name
        assert torch.allclose(parameters[name].grad, expected, atol=1e-5), name
