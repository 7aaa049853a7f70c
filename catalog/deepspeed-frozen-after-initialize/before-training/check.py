import torch
import torch.nn.functional as F
from torch import nn


def reference():
    """The weights after the same training from the same seed, without DeepSpeed."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.1, weight_decay=0.1)
    model[0].requires_grad_(False)
    for _ in range(4):
        optimizer.zero_grad(set_to_none=True)
        F.mse_loss(model(inputs), targets).backward()
        optimizer.step()
    return list(model.parameters())


def check(script):
    found, expected = getattr(script, "weights", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert torch.allclose(tensor, true, atol=1e-5)
