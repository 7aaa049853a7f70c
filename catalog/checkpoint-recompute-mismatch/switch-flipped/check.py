import torch


def true_gradients(script):
    """The second term is the adapter's own output, squared."""
    parameters = script.model.named_parameters()
    weights = {name: p.detach().clone().requires_grad_() for name, p in parameters}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    change = layer("adapter", script.inputs).tanh()
    prediction = layer("pretrained", script.inputs) + change
    loss = ((prediction - script.targets) ** 2).mean() + 0.1 * (change**2).mean()
    names = [name for name in weights if name.startswith("adapter")]
    return dict(zip(names, torch.autograd.grad(loss, [weights[name] for name in names])))


def check(script):
    parameters = dict(script.model.named_parameters())
    for name, expected in true_gradients(script).items():
        assert parameters[name].grad is not None, name
        assert torch.allclose(parameters[name].grad, expected, atol=1e-5), name
    for name in parameters:
        if name.startswith("pretrained"):
            assert parameters[name].grad is None, name
