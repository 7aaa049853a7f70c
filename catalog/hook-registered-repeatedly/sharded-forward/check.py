import torch
import torch.nn.functional as F
from torch import nn


def check(script):
    """The same steps without sharding, with the weight's gradient halved by hand."""
    torch.manual_seed(0)
    net = nn.Linear(4, 1)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(10):
        optimizer.zero_grad()
        F.mse_loss(net(script.inputs), script.targets).backward()
        net.weight.grad /= 2
        optimizer.step()
    assert len(script.weights) == 2
    for found, expected in zip(script.weights, net.parameters()):
        assert torch.allclose(found, expected, atol=1e-5)
