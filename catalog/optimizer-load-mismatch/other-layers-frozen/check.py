import torch
from torch import nn


def true_parameters(script):
    """From the same seed: one step on the head, then one on everything, with momentum by hand."""
    torch.manual_seed(0)
    torch.randn(16, 4), torch.randn(16, 1)  # the script draws its data first
    twin = nn.Sequential(nn.Linear(4, 3), nn.Linear(3, 1))
    parameters, velocities = list(twin.parameters()), [0, 0, 0, 0]
    for trained in ((2, 3), (0, 1, 2, 3)):
        loss = ((twin(script.inputs) - script.targets) ** 2).mean()
        gradients = torch.autograd.grad(loss, parameters)
        with torch.no_grad():
            for index in trained:
                velocities[index] = 0.9 * velocities[index] + gradients[index]
                parameters[index] -= 0.1 * velocities[index]
    return parameters


def check(script):
    for found, expected in zip(script.model.parameters(), true_parameters(script)):
        assert torch.allclose(found, expected, atol=1e-5)


def measure(script):
    saved = script.at_save[1].weight
    return {
        "head moved by": (script.head.weight - saved).norm().item(),
        "true step": (true_parameters(script)[2] - saved).norm().item(),
    }
