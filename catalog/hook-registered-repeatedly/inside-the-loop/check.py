import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, with the weight's gradient halved by hand."""
    torch.manual_seed(0)
    net = nn.Linear(4, 1)
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(10):
        optimizer.zero_grad()
        F.mse_loss(net(script.inputs), script.targets).backward()
        net.weight.grad /= 2
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name


def measure(script):
    residual = script.predictions.detach() - script.targets
    without_hook = 2 * residual.t() @ script.inputs / len(residual)
    factor = script.model.weight.grad.norm() / without_hook.norm()
    return {"factor in the last step": factor.item(), "intended factor": 0.5}
