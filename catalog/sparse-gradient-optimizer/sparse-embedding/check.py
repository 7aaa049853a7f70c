import torch
from torch import nn


def reference(script):
    """The same two steps with a dense table and one Adam."""
    net = nn.Sequential(nn.Embedding(10, 3), nn.Linear(3, 1, bias=False))
    for parameter in net.parameters():
        nn.init.constant_(parameter, 0.5)
    optimizer = torch.optim.Adam(net.parameters())
    for rate in [0.1, 0.05]:
        optimizer.param_groups[0]["lr"] = rate
        optimizer.zero_grad()
        net(script.token_ids).pow(2).mean().backward()
        optimizer.step()
    return net.parameters()


def check(script):
    for parameter, expected in zip(script.model.parameters(), reference(script)):
        grad = parameter.grad
        assert grad is not None
        assert torch.allclose(grad.to_dense() if grad.is_sparse else grad, expected.grad, atol=1e-4)
        assert torch.allclose(parameter, expected, atol=1e-4)
