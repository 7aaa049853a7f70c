import torch
from torch import nn


def check(script):
    """The gradients of twins from the same seed, whose weights are never overwritten."""
    torch.manual_seed(0)
    online, target = nn.Linear(4, 1), nn.Linear(4, 1)
    ((online(script.states) - 0.9 * target(script.next_states)) ** 2).mean().backward()
    for network, twin in ((script.online, online), (script.target, target)):
        for parameter, expected in zip(network.parameters(), twin.parameters()):
            assert parameter.grad is not None
            assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)
    assert torch.equal(script.target.bias, online.bias) and script.target.bias.is_leaf
