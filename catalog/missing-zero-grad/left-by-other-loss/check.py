import torch
import torch.nn.functional as F
from torch import nn


def true_run(script):
    """From the same seed: the generator after its step, and the discriminator's own gradients."""
    torch.manual_seed(0)
    generator, discriminator = nn.Linear(2, 3), nn.Linear(3, 1)
    loss = F.softplus(-discriminator(generator(script.noise))).mean()
    gradients = torch.autograd.grad(loss, list(generator.parameters()))
    weight, bias = (p - 0.1 * g for p, g in zip(generator.parameters(), gradients))
    fake = F.linear(script.noise, weight, bias)
    loss = F.softplus(-discriminator(script.real)).mean() + F.softplus(discriminator(fake)).mean()
    return (weight, bias), torch.autograd.grad(loss, list(discriminator.parameters()))


def check(script):
    stepped, gradients = true_run(script)
    for parameter, expected in zip(script.generator.parameters(), stepped):
        assert torch.allclose(parameter, expected, atol=1e-5)
    for parameter, expected in zip(script.discriminator.parameters(), gradients):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    true = true_run(script)[1][0]
    error = (script.discriminator.weight.grad - true).norm() / true.norm()
    return {"relative error of the gradient": round(error.item(), 4)}
