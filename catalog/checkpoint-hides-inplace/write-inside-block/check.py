import torch


def true_gradients(script):
    """The same loss as matrix products, with nothing overwritten or recomputed."""
    weights = {n: t.detach().clone().requires_grad_() for n, t in script.model.named_parameters()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    features = layer("stem", script.inputs)
    outputs = layer("head", layer("inner", features).clamp(min=0) + features)
    loss = (outputs - script.targets).pow(2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    expected = true_gradients(script)
    for name, parameter in script.model.named_parameters():
        assert parameter.grad is not None, name
        assert torch.allclose(parameter.grad, expected[name], atol=1e-5), name


def measure(script):
    return {
        "inner layer's gradient norm": script.model.inner.weight.grad.norm().item(),
        "true norm": true_gradients(script)["inner.weight"].norm().item(),
    }
