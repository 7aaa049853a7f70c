import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same two layers from the same seed, without DDP."""
    torch.manual_seed(0)
    net, teacher = nn.Linear(4, 2), nn.Linear(4, 2)
    F.mse_loss(net(script.inputs), teacher(script.inputs).detach()).backward()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.student.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
    for parameter in script.teacher.parameters():
        assert parameter.grad is None or parameter.grad.abs().sum() == 0


def measure(script):
    trained = sum(p.grad is not None for p in script.teacher.parameters())
    return {"teacher tensors with a gradient": trained}
