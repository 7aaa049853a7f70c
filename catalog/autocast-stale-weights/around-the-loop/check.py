import torch
from torch import nn


def true_parameters(script):
    """Ten steps of gradient descent from the same seed, in closed form and float32."""
    torch.manual_seed(0)
    torch.randn(64, 2)  # the script draws its inputs first
    weight, bias = (p.detach() for p in nn.Linear(2, 1).parameters())
    for _ in range(10):
        error = 2 * (script.inputs @ weight.t() + bias - script.targets) / 64
        weight, bias = weight - 0.1 * error.t() @ script.inputs, bias - 0.1 * error.sum(0)
    return weight, bias


def check(script):
    assert script.outputs.dtype == torch.bfloat16, "mixed precision is off"
    for parameter, expected in zip(script.model.parameters(), true_parameters(script)):
        assert torch.allclose(parameter, expected, atol=2e-2)


def measure(script):
    return {"first loss": script.losses[0], "last loss": script.losses[-1]}
