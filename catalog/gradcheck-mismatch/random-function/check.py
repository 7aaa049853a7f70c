import torch


def check(script):
    assert script.points.grad is not None
    assert script.passed
    assert all(module.training for module in script.model.modules())
    points = script.points.detach()
    assert torch.allclose(script.points.grad, 1 / torch.cosh(points) ** 2)
