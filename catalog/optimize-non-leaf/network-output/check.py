import torch


@torch.no_grad()
def check(script):
    start = script.encoder(script.image)
    error = 2 * (script.decoder(start) - script.image) / 4
    gradient = error @ script.decoder.weight
    assert script.latent.grad is not None
    assert torch.allclose(script.latent.grad, gradient, atol=1e-6)
    assert torch.allclose(script.latent, start - 0.1 * gradient, atol=1e-6)
    assert all(parameter.grad is None for parameter in script.encoder.parameters())
