import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8)
    model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Sequential(nn.Linear(4, 1), nn.Flatten()))
    loss = F.mse_loss(model(inputs) / 0.7, targets)
    loss.backward()
    return [p.grad for p in model.parameters() if p.requires_grad]


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=1e-5)
