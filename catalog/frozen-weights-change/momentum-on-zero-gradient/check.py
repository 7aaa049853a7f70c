import torch
from torch import nn


def true_parameters(script):
    """SGD with momentum by hand, from the same seed. The backbone takes only five steps."""
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 3, bias=False), nn.Linear(3, 1))
    parameters, velocities = list(twin.parameters()), [0, 0, 0]
    for step in range(15):
        loss = ((twin(script.inputs) - script.targets) ** 2).mean()
        gradients = torch.autograd.grad(loss, parameters)
        velocities = [0.9 * old + new for old, new in zip(velocities, gradients)]
        with torch.no_grad():
            for index in range(0 if step < 5 else 1, 3):
                parameters[index] -= 0.05 * velocities[index]
    return parameters


def check(script):
    for found, expected in zip(script.model.parameters(), true_parameters(script)):
        assert torch.allclose(found, expected, atol=1e-5)


def measure(script):
    moved = script.backbone.weight - script.when_frozen
    return {"moved after freezing by": moved.norm().item()}
