import torch
from torch import nn


def noise():
    """The script's random draws again, in the same order."""
    torch.manual_seed(0)
    nn.Linear(4, 2), nn.Linear(2, 4), torch.randn(16, 4)
    return torch.randn(16, 2)


@torch.no_grad()
def closed_form(script):
    # With the noise held fixed, the latent moves one for one with the mean.
    encoder, decoder, inputs = script.encoder, script.decoder, script.inputs
    mean = encoder(inputs)
    latent = mean + noise()
    of_output = 2 * (decoder(latent) - inputs) / len(inputs)
    of_mean = of_output @ decoder.weight + mean / len(inputs)
    return {
        encoder.weight: of_mean.t() @ inputs,
        encoder.bias: of_mean.sum(dim=0),
        decoder.weight: of_output.t() @ latent,
        decoder.bias: of_output.sum(dim=0),
    }


def check(script):
    for parameter, expected in closed_form(script).items():
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-4)


def measure(script):
    return {
        "encoder gradient norm": script.encoder.weight.grad.norm().item(),
        "true norm": closed_form(script)[script.encoder.weight].norm().item(),
    }
