import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same step from the same seed, with both micro-batches in one loss and without DDP."""
    torch.manual_seed(0)
    net = nn.ModuleDict({"heads": nn.ModuleList([nn.Linear(4, 1), nn.Linear(4, 1)])})
    predictions = torch.stack([net.heads[task](script.inputs[task]) for task in (0, 1)])
    F.mse_loss(predictions, script.targets).backward()
    torch.optim.SGD(net.parameters(), lr=0.1).step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name


def measure(script):
    gradient = dict(script.model.module.named_parameters())["heads.0.weight"].grad
    return {
        "first head's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": reference(script)["heads.0.weight"].grad.norm().item(),
    }
