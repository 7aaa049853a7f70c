import torch
import torch.nn.functional as F


def true_gradients(script):
    """Each network gets the gradient of its own loss, and of no other."""
    errors = (script.returns - script.critic(script.states))[:, 0]
    surprise = F.cross_entropy(script.actor(script.states), script.actions[:, 0], reduction="none")
    for network, losses in ((script.critic, errors**2), (script.actor, surprise * errors)):
        parameters = list(network.parameters())
        gradients = torch.autograd.grad(losses.mean(), parameters, retain_graph=True)
        yield from zip(parameters, gradients)


def check(script):
    for parameter, expected in true_gradients(script):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    weight, expected = next(true_gradients(script))
    return {
        "critic gradient norm": None if weight.grad is None else weight.grad.norm().item(),
        "true norm": expected.norm().item(),
    }
