import torch
from torch import nn


def true_parameters(script):
    """From the same seed: a step at the old rates and one at the new, with momentum by hand."""
    torch.manual_seed(0)
    torch.randn(16, 4), torch.randn(16, 1)  # the script draws its data first
    twin = nn.Sequential(nn.Linear(4, 3), nn.Linear(3, 1))
    parameters, velocities = list(twin.parameters()), [0, 0, 0, 0]
    for rates in ((0.1, 0.1, 0.1, 0.1), (0.01, 0.01, 0.1, 0.1)):
        loss = ((twin(script.inputs) - script.targets) ** 2).mean()
        gradients = torch.autograd.grad(loss, parameters)
        with torch.no_grad():
            for index, rate in enumerate(rates):
                velocities[index] = 0.9 * velocities[index] + gradients[index]
                parameters[index] -= rate * velocities[index]
    return parameters


def check(script):
    for found, expected in zip(script.model.parameters(), true_parameters(script)):
        assert torch.allclose(found, expected, atol=1e-5)
