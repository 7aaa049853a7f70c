import torch
import torch.nn.functional as F


def true_loss(script):
    """Only the first image has labels."""
    return F.cross_entropy(script.model(script.pixels[0]), script.masks[0], ignore_index=255)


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
    return {"epoch loss": script.epoch_loss}
