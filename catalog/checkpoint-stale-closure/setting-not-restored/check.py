import torch


def true_gradients(script):
    """The sum of the batches' losses as matrix products, with the scale written out."""
    weights = {n: t.detach().clone().requires_grad_() for n, t in script.model.named_parameters()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = layer("stem", script.batches)
    loss = (hidden + 0.5 * layer("adapter", hidden)).tanh().pow(2).mean((1, 2)).sum()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    expected = true_gradients(script)
    for name, parameter in script.model.named_parameters():
        assert parameter.grad is not None, name
        assert torch.allclose(parameter.grad, expected[name], atol=1e-5), name


def measure(script):
    return {
        "adapter's gradient norm": script.model.adapter.weight.grad.norm().item(),
        "true norm": true_gradients(script)["adapter.weight"].norm().item(),
    }
