import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """Both turns from the same seed, over both ranks' batches in one process."""
    torch.manual_seed(0)
    generator, discriminator = nn.Linear(2, 4), nn.Linear(4, 1)
    gan = nn.Sequential(generator, discriminator)
    for network, sign in ((discriminator, 1), (generator, -1)):
        gan.zero_grad()
        F.softplus(sign * gan(script.noise)).mean().backward()
        torch.optim.SGD(network.parameters(), lr=0.1).step()
    return gan.parameters()


def check(script):
    found = [*script.generator.parameters(), *script.discriminator.parameters()]
    for parameter, expected in zip(found, reference(script)):
        assert torch.allclose(parameter, expected, atol=1e-5)
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)
