import torch
from torch import nn


def change(script):
    torch.manual_seed(0)
    return (script.embedding.weight - nn.Embedding(4, 2).weight).detach()


def check(script):
    """A row's gradient counts its uses. Token 0 is used, but is not new."""
    expected = torch.tensor([[0.0], [0.0], [2.0], [1.0]])
    assert script.embedding.weight.grad is not None
    assert torch.allclose(script.embedding.weight.grad, expected, atol=1e-5)
    assert torch.allclose(change(script), -0.1 * expected, atol=1e-5)


def measure(script):
    return {"old rows moved by": change(script)[:2].norm().item()}
