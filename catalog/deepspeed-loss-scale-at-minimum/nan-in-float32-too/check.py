import torch
from torch import nn


def reference():
    """The weights after the same training from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs = torch.randn(8, 4)
    model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 16))
    model.half().float()  # the engine starts from rounded weights
    outputs = model(inputs)
    loss = (outputs[:, None] - outputs).norm(dim=2).mean()
    loss.backward()
    return [p if p.grad is None else p - 0.1 * p.grad for p in model.parameters()]


def check(script):
    found, expected = getattr(script, "weights", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-4)
