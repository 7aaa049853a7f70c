import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    loss = ((script.model(script.images[0]) - torch.stack(script.annotations[0])) ** 2).sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)
