import torch
from torch import nn
from torch.nn.functional import softplus


def true_gradients(script):
    """The first weights, each with the gradient of its own network's loss alone."""
    torch.manual_seed(0)
    generator, discriminator = nn.Linear(4, 16), nn.Linear(16, 1)
    score = discriminator(generator(script.noise))
    d_loss = softplus(score).mean() + softplus(-discriminator(script.real)).mean()
    for network, loss in (discriminator, d_loss), (generator, softplus(-score).mean()):
        for start in network.parameters():
            yield start, torch.autograd.grad(loss, start, retain_graph=True)[0]


def check(script):
    parameters = [*script.discriminator.parameters(), *script.generator.parameters()]
    for parameter, (start, true) in zip(parameters, true_gradients(script)):
        assert parameter.grad is not None and torch.allclose(parameter.grad, true, atol=1e-5)
        assert torch.allclose(parameter, start - 0.5 * true, atol=1e-5)


def measure(script):
    _, true = next(true_gradients(script))
    error = (script.discriminator.weight.grad - true).norm() / true.norm()
    return {"relative error of the discriminator's gradient": round(error.item(), 3)}
