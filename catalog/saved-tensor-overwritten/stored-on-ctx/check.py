import torch


def closed_form(script):
    # The sum of 2w + 8w^3.
    return 2 + 24 * script.weight.detach() ** 2


def check(script):
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, closed_form(script), atol=1e-4)


def measure(script):
    return {"gradient": script.weight.grad, "true": closed_form(script)}
