import torch
from torch import nn


def trained_twins(script):
    """From the same seed: the discriminator's step, then the generator's backward pass."""
    torch.manual_seed(0)
    generator, discriminator = nn.Linear(2, 3), nn.Linear(3, 1)
    fake = generator(script.noise).tanh()
    right = discriminator(script.real).sigmoid() * (1 - discriminator(fake).sigmoid())
    weights = list(discriminator.parameters())
    for weight, gradient in zip(weights, torch.autograd.grad(-right.log().mean(), weights)):
        weight.data -= 0.1 * gradient
        weight.grad = gradient.clone()
    (-discriminator(fake).sigmoid().log().mean()).backward()
    return [*generator.parameters(), *weights]


def check(script):
    parameters = [*script.generator.parameters(), *script.discriminator.parameters()]
    for parameter, expected in zip(parameters, trained_twins(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-4)
        assert torch.allclose(parameter, expected, atol=1e-4)


def measure(script):
    grad = script.generator[0].weight.grad
    return {
        "generator gradient norm": None if grad is None else grad.norm().item(),
        "true norm": trained_twins(script)[0].grad.norm().item(),
    }
