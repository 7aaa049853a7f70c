import torch


def expected(script):
    weight, support = script.model.weight, script.support
    for _ in range(2):
        error = support @ weight.t() - script.targets
        weight = weight - 0.1 * 2 * error.t() @ support / len(error)
    return weight


def outer_gradient(script, fast_weight):
    """The outer loop needs the inner steps to be differentiable too."""
    return torch.autograd.grad(fast_weight.sum(), script.model.weight, retain_graph=True)[0]


def check(script):
    assert torch.allclose(script.fast_weight, expected(script), atol=1e-5)
    found, true = (outer_gradient(script, w) for w in (script.fast_weight, expected(script)))
    assert torch.allclose(found, true, atol=1e-5)
