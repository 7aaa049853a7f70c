import torch


def true_gradients(script):
    """The loss over both ranks' batches, in one process."""
    parameters = script.model.module.named_parameters()
    weights = {name: p.detach().clone().requires_grad_() for name, p in parameters}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    prediction = layer("2", layer("0", script.inputs).tanh())
    loss = ((prediction - script.targets) ** 2).mean()
    names = [name for name in weights if name.startswith("2")]
    return dict(zip(names, torch.autograd.grad(loss, [weights[name] for name in names])))


def check(script):
    parameters = dict(script.model.module.named_parameters())
    for name, expected in true_gradients(script).items():
        assert parameters[name].grad is not None, name
        assert torch.allclose(parameters[name].grad, expected, atol=1e-5), name
    assert parameters["0.weight"].grad is None and parameters["0.bias"].grad is None
