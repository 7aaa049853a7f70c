import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    background, foreground = script.model(script.pixels).split(1, dim=1)
    soft, mask = (foreground - background).sigmoid(), script.mask
    loss = 1 - 2 * (soft * mask).sum() / (soft + mask).sum()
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
