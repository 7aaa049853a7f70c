import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1, bias=False))
    inputs = script.inputs.detach().requires_grad_()
    with torch.autocast("cpu", torch.bfloat16):
        scores = twin(inputs)
    (slopes,) = torch.autograd.grad(scores.sum(), inputs, create_graph=True)
    (slopes.norm(dim=1) - 1).square().mean().backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-6)
