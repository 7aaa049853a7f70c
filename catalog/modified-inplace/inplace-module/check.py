import torch
from torch import nn


def check(script):
    """The same seed gives the same first weights, data and dropout mask."""
    torch.manual_seed(0)
    first, head = nn.Linear(8, 16), nn.Linear(16, 1)
    inputs, targets = torch.randn(32, 8), torch.randn(32, 1)
    kept = nn.functional.dropout(torch.ones(32, 16), 0.5)
    (head(first(inputs).clamp(min=0) * kept) - targets).pow(2).mean().backward()

    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    for found, true in zip(parameters, [*first.parameters(), *head.parameters()]):
        assert found.grad is not None and torch.allclose(found.grad, true.grad, atol=1e-5)
