import torch
from torch import nn


def check(script):
    twin = nn.Linear(2, 4)
    twin.load_state_dict(script.model.state_dict())
    slopes = (1 - twin(script.points.detach().cpu()).tanh() ** 2) @ twin.weight
    slopes.square().mean().backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad.cpu(), expected.grad, atol=1e-5)
