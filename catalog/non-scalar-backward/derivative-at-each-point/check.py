import torch


def trained(script):
    return [*script.model.parameters(), script.x]


def true_gradients(script):
    """With the derivative of tanh written out."""
    u = script.model(script.x)
    loss = (((1 - u**2) * script.model[0].weight - u) ** 2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
