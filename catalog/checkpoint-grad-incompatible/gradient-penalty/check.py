import torch


def leaves(script):
    return dict(script.critic.named_parameters(), samples=script.samples)


def true_gradients(script):
    """The critic's slope is written out by hand, so one derivative is enough."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = layer("0", weights["samples"]).tanh()
    slopes = ((1 - hidden**2) * weights["2.weight"]) @ weights["0.weight"]
    loss = (slopes**2).sum(1).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["0.weight"].grad
    return {
        "first layer's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["0.weight"].norm().item(),
    }
