import torch
from torch import nn


def check(script):
    """One step from the same first weights, on the squared errors of both outputs."""
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 2))
    errors = model(script.faces) - torch.stack([script.ages, script.heights], 1)
    (errors.pow(2).sum() / len(errors)).backward()
    for found, start in zip(script.model.parameters(), model.parameters()):
        assert found.grad is not None and torch.allclose(found.grad, start.grad, atol=1e-5)
        assert torch.allclose(found, start - 0.5 * start.grad, atol=1e-5)
