import torch


def true_gradient(script):
    """The chain rule by hand, with the slope of the step itself as the last factor."""
    start, support, query = torch.tensor([0.5, 1.5]), script.support, script.query
    adapted = start - 0.2 * (start * support - 1) * support
    return 2 * (adapted * query - 1) * query * (1 - 0.2 * support**2)


def check(script):
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, true_gradient(script), atol=1e-5)
    assert script.weight.tolist() == [0.5, 1.5]


def measure(script):
    return {"gradient": script.weight.grad, "true": true_gradient(script)}
