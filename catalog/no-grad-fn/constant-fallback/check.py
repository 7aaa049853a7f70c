import torch


def true_loss(script):
    """The two labelled regions of the first image, over the two classes that are allowed."""
    return -script.model(script.regions[0, :2])[:, :2].log_softmax(dim=1).diag().mean()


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
