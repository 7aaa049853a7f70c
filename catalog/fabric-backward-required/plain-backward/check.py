import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1, bias=False))
    with torch.autocast("cpu", torch.bfloat16):
        output = twin(script.inputs)
    output.float().square().mean().backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-6)
