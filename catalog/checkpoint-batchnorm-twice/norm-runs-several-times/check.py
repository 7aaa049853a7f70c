import torch
from torch import nn


def reference(script):
    """The same step from the same seed, without checkpointing."""
    torch.manual_seed(0)
    first = [nn.Linear(4, 8), nn.BatchNorm1d(8, momentum=0.1), nn.Tanh()]
    second = [nn.Linear(8, 3), nn.BatchNorm1d(3, momentum=None), nn.Tanh()]
    net = nn.Sequential(*first, *second, nn.Linear(3, 1))
    real = script.real.detach().requires_grad_()
    real_scores, fake_scores = net(real), net(script.fake)
    (slopes,) = torch.autograd.grad(real_scores.sum(), real, create_graph=True)
    (fake_scores.mean() - real_scores.mean() + slopes.pow(2).sum()).backward()
    return net


def check(script):
    net = reference(script)
    for found, expected in zip(script.critic.buffers(), net.buffers()):
        assert torch.allclose(found.double(), expected.double(), atol=1e-5)
    for found, expected in zip(script.critic.parameters(), net.parameters()):
        assert found.grad is not None
        assert torch.allclose(found.grad, expected.grad, atol=1e-4)
    assert [script.critic[1].momentum, script.critic[4].momentum] == [0.1, None]


def measure(script):
    return {
        "norm of the running mean": script.critic[1].running_mean.norm().item(),
        "without checkpointing": reference(script)[1].running_mean.norm().item(),
    }
