import torch
from torch import nn


def check(script):
    """One step in which the temperature and the offset each start at 1 and move on their own."""
    torch.manual_seed(0)
    layer = nn.Linear(4, 3)
    temperature, offset = torch.ones(1, requires_grad=True), torch.ones(1, requires_grad=True)
    (layer(script.inputs) / temperature + offset).sum().backward()

    expected = dict(layer.named_parameters(), temperature=temperature, offset=offset)
    parameters = dict(script.model.named_parameters())
    assert parameters.keys() == expected.keys()
    for name, start in expected.items():
        assert parameters[name].grad is not None
        assert torch.allclose(parameters[name].grad, start.grad, atol=1e-4)
        assert torch.allclose(parameters[name], start - 0.01 * start.grad, atol=1e-5)
