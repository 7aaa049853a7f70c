import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, on the mean of the two tasks' losses, in one process."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
    net = nn.ModuleDict({"heads": nn.ModuleList([nn.Linear(4, 1), nn.Linear(4, 1)])})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        predictions = torch.stack([net.heads[task](inputs[task]) for task in (0, 1)])
        F.mse_loss(predictions, targets).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(getattr(script.model, "module", script.model).named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        if found[name].grad is not None:  # a trainer clears them after its step
            assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
