import torch


def check(script):
    # Without a checkpoint, and not through the hooked layers' calls.
    hidden, hooked = script.stem(script.inputs), []
    for linear, _, last in script.blocks:
        hooked.append(hidden @ linear.weight.t() + linear.bias)
        hidden = last(hooked[-1].tanh())
    parameters = [p for module in [script.stem, *script.blocks] for p in module.parameters()]
    found = [p.grad for p in parameters] + [script.gradients.get(n) for n in ("first", "second")]
    for gradient, expected in zip(
        found, torch.autograd.grad(hidden.pow(2).mean(), parameters + hooked)
    ):
        assert gradient is not None
        assert torch.allclose(gradient, expected, atol=1e-6)


def measure(script):
    return {"activations with a gradient": sum(g is not None for g in script.gradients.values())}
