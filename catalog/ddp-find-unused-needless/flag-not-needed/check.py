import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same layer from the same seed, without DDP."""
    torch.manual_seed(0)
    net = nn.Linear(4, 1)
    F.mse_loss(net(script.inputs), script.targets).backward()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
