import torch
from torch import nn


def true_head():
    """Five steps from the same seed. BatchNorm keeps its first mean of 0 and variance of 1."""
    torch.manual_seed(0)
    linear, norm, head = nn.Linear(4, 3), nn.BatchNorm1d(3), nn.Linear(3, 1)
    optimizer = torch.optim.SGD(head.parameters(), lr=0.1)
    for _ in range(5):
        inputs, targets = torch.randn(16, 4) + 3, torch.randn(16, 1)
        optimizer.zero_grad()
        features = linear(inputs) / (1 + 1e-5) ** 0.5 * norm.weight  # random on torch 1.1
        ((head(features) - targets) ** 2).mean().backward()
        optimizer.step()
    return head


def check(script):
    for name, value in script.backbone.state_dict().items():
        assert torch.equal(value, script.pretrained[name]), name + " has changed"
    for found, expected in zip(script.head.parameters(), true_head().parameters()):
        assert torch.allclose(found, expected, atol=1e-5)


def measure(script):
    moved = script.backbone[1].running_mean - script.pretrained["1.running_mean"]
    return {"running mean moved by": moved.norm().item()}
