import torch


def check(script):
    assert script.latent.grad is not None
    assert torch.allclose(script.latent.grad, torch.expm1(script.latent.detach()))


def measure(script):
    return {"gradient at the minimum": script.latent.grad[0].item()}
