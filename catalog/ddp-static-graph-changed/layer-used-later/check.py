import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, without DDP."""
    torch.manual_seed(0)
    stem, block, head = nn.Linear(4, 8), nn.Linear(8, 8), nn.Linear(8, 1)
    net = nn.ModuleDict({"stem": stem, "block": block, "head": head})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        hidden = stem(script.inputs).tanh()
        if step >= 2:
            hidden = hidden + block(hidden)
        F.mse_loss(head(hidden), script.targets).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
