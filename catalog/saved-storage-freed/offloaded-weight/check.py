import torch
from torch import nn


def check(script):
    """The gradients of a twin from the same seed, which is never offloaded."""
    torch.manual_seed(0)
    twin, hidden = nn.Linear(4, 3), script.hidden.detach().requires_grad_()
    (twin(hidden) ** 2).sum().backward()
    found = [script.hidden, *script.layer.parameters()]
    for tensor, expected in zip(found, [hidden, *twin.parameters()]):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected.grad, atol=1e-4)
    assert torch.equal(script.layer.weight, twin.weight)
