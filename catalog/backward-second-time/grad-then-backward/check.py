import torch


def trained(script):
    return [*script.model.parameters(), script.images]


def true_gradients(script):
    model, clean, targets = script.model, script.images, script.targets
    attacked = (clean + 0.1 * ((model(clean) - targets) * model.weight).sign()).detach()
    loss = sum(((model(images) - targets) ** 2).mean() for images in (clean, attacked))
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
