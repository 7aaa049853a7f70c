import torch
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs = torch.randn(8, 4, requires_grad=True)
    model = nn.Linear(4, 4)
    loss = model(inputs).tanh().square().mean()
    loss.backward()
    return [p.grad for p in (*model.parameters(), inputs)]


def check(script):
    found, expected = [*getattr(script, "gradients", []), script.inputs.grad], reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
