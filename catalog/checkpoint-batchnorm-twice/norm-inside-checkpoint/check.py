import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same step from the same seed, without checkpointing."""
    torch.manual_seed(0)
    block = nn.Sequential(nn.Linear(4, 8), nn.ReLU(), nn.Linear(8, 3))
    head = nn.Sequential(nn.ReLU(), nn.BatchNorm1d(3, momentum=None), nn.Linear(3, 1))
    net = nn.Sequential(block, nn.BatchNorm1d(3, momentum=0.1), head)
    F.mse_loss(net(script.inputs), script.targets).backward()
    return net


def check(script):
    net = reference(script)
    for found, expected in [(script.norm, net[1]), (script.head[1], net[2][1])]:
        assert torch.allclose(found.running_mean, expected.running_mean, atol=1e-5)
        assert torch.allclose(found.running_var, expected.running_var, atol=1e-5)
    for found, expected in zip(script.checkpointed.parameters(), net.parameters()):
        assert found.grad is not None
        assert torch.allclose(found.grad, expected.grad, atol=1e-5)


def measure(script):
    return {
        "norm of the running mean": script.norm.running_mean.norm().item(),
        "without checkpointing": reference(script)[1].running_mean.norm().item(),
    }
