import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    loss = ((script.model(script.features) - script.targets) ** 2).mean()
    loss = loss + 0.1 * (script.model.weight**2).sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
