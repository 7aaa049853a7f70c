import torch
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs = torch.randn(8, 4)
    generator, discriminator = nn.Linear(4, 4), nn.Linear(4, 1)
    fake = discriminator(generator(inputs)).tanh().mean()
    real = discriminator(inputs).tanh().mean()
    first = torch.autograd.grad(-fake, list(generator.parameters()), retain_graph=True)
    return first + torch.autograd.grad(fake - real, list(discriminator.parameters()))


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
