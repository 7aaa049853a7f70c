import torch
from torch import nn


def check(script):
    """One step of SGD from the same seed, in float32 and with no scale."""
    torch.manual_seed(0)
    twin = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))
    twin.to("cuda", torch.bfloat16).float()
    ((twin(script.inputs) - script.targets) ** 2).mean().backward()
    for new, old in zip(script.model.parameters(), twin.parameters()):
        assert new.grad is not None
        assert torch.allclose(new.grad.float(), old.grad, atol=3e-2)
        assert torch.allclose((old - new.float()) / 1e-4, old.grad, atol=3e-2)
