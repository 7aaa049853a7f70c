import torch


def trained(script):
    return list(script.probe.parameters())


def true_gradients(script):
    loss = ((script.probe(script.encoder(script.texts)) - script.targets) ** 2).sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)
    assert all(p.grad is None for p in script.encoder.parameters())
