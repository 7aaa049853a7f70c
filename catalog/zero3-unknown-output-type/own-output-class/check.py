import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    body, scale, head = nn.Linear(4, 4), torch.rand(4, requires_grad=True), nn.Linear(4, 1)
    loss = F.mse_loss(head(body(inputs) * scale), targets)
    return torch.autograd.grad(loss, [*body.parameters(), scale, *head.parameters()])


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
