import torch
from torch import nn


def check(script):
    """One clipped step of SGD from the same seed, in float32."""
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1, bias=False))
    twin(script.inputs).square().mean().backward()
    nn.utils.clip_grad_norm_(twin.parameters(), 0.01)
    for parameter, first in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, first.grad, atol=5e-5)
        assert torch.allclose(parameter, first - 0.1 * first.grad, atol=5e-6)
