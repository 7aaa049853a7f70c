import math

import torch
from torch import nn


def check(script):
    """From the same first weights, with each position's output scaled by its cosine."""
    torch.manual_seed(0)
    layer = nn.Linear(4, 1)
    cos = torch.tensor([[math.cos(position)] for position in range(8)])
    (layer(script.tokens) * cos - script.targets).pow(2).mean().backward()
    for found, true in zip(script.model.project.parameters(), layer.parameters()):
        assert found.grad is not None and torch.allclose(found.grad, true.grad, atol=1e-5)
        assert torch.allclose(found, true - 0.1 * true.grad, atol=1e-5)
