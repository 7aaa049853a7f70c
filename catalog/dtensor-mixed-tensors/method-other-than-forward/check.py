import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The weights of the same model after one step, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
    loss = F.mse_loss(model(inputs), targets)
    loss.backward()
    return [p.detach() - 0.1 * p.grad for p in model.parameters()]


def check(script):
    found, expected = getattr(script, "weights", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
