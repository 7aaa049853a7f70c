import torch


def leaves(script):
    return dict(script.model.named_parameters(), hidden=script.hidden)


def true_gradients(script):
    """Every expert sees every token, and the first draw's choice picks from their outputs."""
    weights = {name: t.detach().clone().requires_grad_() for name, t in leaves(script).items()}

    def layer(name, x):
        return x @ weights[name + ".weight"].t() + weights[name + ".bias"]

    hidden = weights["hidden"]
    jitter = torch.randn(32, 2, generator=torch.Generator().manual_seed(0))
    gates = (layer("router", hidden) + jitter).softmax(1)
    first, second = (gates[:, n, None] * layer(f"experts.{n}", hidden) for n in (0, 1))
    prediction = torch.where(gates[:, :1] > 0.5, first, second)
    loss = ((prediction - script.targets) ** 2).mean()
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    for name, expected in true_gradients(script).items():
        gradient = leaves(script)[name].grad
        assert gradient is not None, name
        assert torch.allclose(gradient, expected, atol=1e-5), name


def measure(script):
    gradient = leaves(script)["experts.0.weight"].grad
    return {
        "first expert's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": true_gradients(script)["experts.0.weight"].norm().item(),
    }
