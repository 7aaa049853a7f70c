import torch
from torch import nn


def check(script):
    """One step of SGD on the last layer, from the same seed, in float32 and with no scale."""
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1)).half().float()
    ((twin(script.inputs) - script.targets) ** 2).mean().backward()
    for new, old in zip(script.model[0].parameters(), twin[0].parameters()):
        assert torch.equal(new.float(), old), "a frozen weight has moved"
    for new, old in zip(script.model[2].parameters(), twin[2].parameters()):
        assert new.grad is not None
        assert torch.allclose(new.grad.float(), old.grad, atol=1e-2)
        assert torch.allclose(new.float(), old - 0.1 * old.grad, atol=1e-3)
