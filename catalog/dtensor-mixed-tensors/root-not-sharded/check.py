import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
    body, head = model = nn.ModuleList([nn.Linear(4, 4), nn.Linear(4, 1)])
    hidden = (body(inputs) + torch.tensor(997.0).sin()).tanh()
    F.mse_loss(head(hidden), targets).backward()
    nn.utils.clip_grad_norm_(model.parameters(), 0.1)
    return [p.grad for p in model.parameters()]


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-3)
