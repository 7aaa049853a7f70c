import torch


def trained(script):
    return list(script.model["classifier"].parameters())


def true_gradients(script):
    features = script.model["encoder"](script.images)
    loss = ((script.model["classifier"](features) - script.targets) ** 2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert all(p.grad is None for p in script.model["encoder"].parameters())
