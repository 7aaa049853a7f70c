import torch


def true_gradients(script):
    """The same inner step and loss as matrix products, with nothing swapped or recomputed."""
    weights = {n: t.detach().clone().requires_grad_() for n, t in script.model.named_parameters()}

    def error(w, x, targets):
        x = x @ w["stem.weight"].t() + w["stem.bias"]
        x = (x @ w["block.0.weight"].t() + w["block.0.bias"]).tanh()
        return (x @ w["block.2.weight"].t() + w["block.2.bias"] - targets).pow(2).mean()

    inner = error(weights, script.support, script.support_targets)
    slopes = torch.autograd.grad(inner, list(weights.values()), create_graph=True)
    stepped = {name: weights[name] - 0.3 * slope for name, slope in zip(weights, slopes)}
    loss = error(stepped, script.query, script.query_targets)
    return dict(zip(weights, torch.autograd.grad(loss, list(weights.values()))))


def check(script):
    expected = true_gradients(script)
    for name, parameter in script.model.named_parameters():
        assert parameter.grad is not None, name
        assert torch.allclose(parameter.grad, expected[name], atol=1e-5), name


def measure(script):
    return {
        "stem's gradient norm": script.model.stem.weight.grad.norm().item(),
        "true norm": true_gradients(script)["stem.weight"].norm().item(),
    }
