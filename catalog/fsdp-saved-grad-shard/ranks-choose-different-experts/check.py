import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The weights after the same training from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
    body, *experts = model = nn.ModuleList([nn.Linear(4, 4), nn.Linear(4, 1), nn.Linear(4, 1)])
    for rank in range(2):
        hidden = body(inputs[rank]).tanh()
        outputs = torch.cat([experts[rank](hidden[:4]), experts[1 - rank](hidden[4:])])
        (F.mse_loss(outputs, targets[rank]) / 2).backward()
    return [p - 0.1 * p.grad for p in model.parameters()]


def check(script):
    found, expected = getattr(script, "weights", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
