import torch


def trained(script):
    return [script.images, *script.model.parameters()]


def true_gradients(script):
    """One image at a time."""
    pairs = zip(script.images, script.classes)
    loss = sum(script.model(image[None])[0, target] for image, target in pairs)
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {
        "largest saliency": round(script.saliency.max().item(), 5),
        "true largest": true_gradients(script)[0].abs().max().item(),
    }
