import torch
import torch.nn.functional as F
from torch import nn


def gradients_of(script):
    """ZeRO-3 keeps the gradients itself, so those scripts collect them."""
    if hasattr(script, "gradients"):
        return script.gradients
    return [parameter.grad for parameter in script.model.parameters()]


def check(script):
    """The same layers from the same seed, with nothing released or recomputed."""
    torch.manual_seed(0)
    net, norm_weight = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 1)), torch.rand(4)
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    F.mse_loss(net[1](net[0](inputs) * norm_weight), targets).backward()
    assert len(gradients_of(script)) == 4
    for found, expected in zip(gradients_of(script), net.parameters()):
        assert found is not None
        assert torch.allclose(found, expected.grad, atol=1e-5)
