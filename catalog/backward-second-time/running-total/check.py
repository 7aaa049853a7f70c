import torch
import torch.nn.functional as F


def true_loss(script):
    return F.mse_loss(script.model(script.features), script.targets)


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    loss = true_loss(script)
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert abs(script.epoch_loss - true_loss(script).item()) < 1e-5


def measure(script):
    grad = trained(script)[0].grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
