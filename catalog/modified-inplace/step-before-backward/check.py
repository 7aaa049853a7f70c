import torch
from torch import nn
from torch.nn.functional import softplus


def descend(network, loss):
    gradients = torch.autograd.grad(loss, list(network.parameters()))
    for parameter, gradient in zip(network.parameters(), gradients):
        parameter.data, parameter.grad = parameter.data - 0.5 * gradient, gradient


def true_networks(script):
    """From the same first weights, each network descends on its own loss alone, in turn."""
    torch.manual_seed(0)
    generator, discriminator = nn.Linear(4, 16), nn.Linear(16, 1)
    for real, noise in script.batches:
        fake_loss = softplus(discriminator(generator(noise))).mean()
        descend(discriminator, fake_loss + softplus(-discriminator(real)).mean())
        descend(generator, softplus(-discriminator(generator(noise))).mean())
    return generator, discriminator


def check(script):
    generator, discriminator = true_networks(script)
    for found, true in zip(script.discriminator.parameters(), discriminator.parameters()):
        assert torch.allclose(found, true, atol=1e-5)
    for found, true in zip(script.generator.parameters(), generator.parameters()):
        assert torch.allclose(found, true, atol=1e-5)
        assert found.grad is not None and torch.allclose(found.grad, true.grad, atol=1e-5)


def measure(script):
    def error(found, true):
        return round(((found.weight - true.weight).norm() / true.weight.norm()).item(), 3)

    generator, discriminator = true_networks(script)
    return {
        "relative error of the generator's weight": error(script.generator, generator),
        "relative error of the discriminator's weight": error(script.discriminator, discriminator),
    }
