import torch


def check(script):
    weight, bias = script.model.weight, script.model.bias
    slope = 2 * (script.features @ weight.t() + bias - script.targets) / len(script.targets)
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, slope.t() @ script.features, atol=1e-5)
    assert torch.allclose(bias.grad, slope.sum(0), atol=1e-5)
    first_task_slope = slope * torch.tensor([1.0, 0.0])
    assert torch.allclose(script.first_task_grad, first_task_slope.t() @ script.features, atol=1e-5)
