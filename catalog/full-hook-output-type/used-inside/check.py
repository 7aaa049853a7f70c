import torch


def check(script):
    """Only the loss on the early features is weakened."""
    early = script.model.first(script.pixels)
    loss = 0.1 * (early**2).sum() + (script.model.second(early) ** 2).sum()
    parameters = list(script.model.parameters())
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    return {"first layer's gradient norm": script.model.first.weight.grad.norm().item()}
