import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    predictions = script.model(script.features)
    loss = ((predictions - script.targets) ** 2 + 0.1 * predictions**2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
