import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
    body, adapter, head = model = nn.ModuleList([nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)])
    hidden = body(inputs).tanh()
    adapted = F.mse_loss(head(hidden[0] + adapter(hidden[0])), targets[0])
    loss = (adapted + F.mse_loss(head(hidden[1]), targets[1])) / 2
    loss.backward()
    return [p.grad.chunk(2)[0] for p in model.parameters()]  # rank 0's shards


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
