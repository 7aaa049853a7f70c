import torch


def true_gradient(script):
    channels = zip(script.pixels.detach(), script.means, script.stds)
    return torch.stack([2 * (pixels - mean) / std**2 / 48 for pixels, mean, std in channels])


def check(script):
    assert script.pixels.grad is not None
    assert torch.allclose(script.pixels.grad, true_gradient(script), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.pixels.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
