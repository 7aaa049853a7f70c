import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    layer = nn.Linear(3, 3)
    optimizer = torch.optim.SGD(layer.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        (layer(layer(script.batch).tanh()) - script.targets).square().mean().backward()
        if step == 0:
            assert torch.allclose(script.grads["0.weight"], layer.weight.grad, atol=1e-5)
            assert torch.allclose(script.grads["0.bias"], layer.bias.grad, atol=1e-5)
        optimizer.step()
    assert torch.allclose(script.layer.weight, layer.weight, atol=1e-5)
    assert torch.allclose(script.layer.bias, layer.bias, atol=1e-5)
