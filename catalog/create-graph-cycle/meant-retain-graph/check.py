import torch


def check(script):
    weight, bias = script.model.weight, script.model.bias
    slope = 2 * (script.features @ weight.t() + bias - script.targets) / len(script.targets)
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, slope.t() @ script.features, atol=1e-5)
    assert torch.allclose(bias.grad, slope.sum(0), atol=1e-5)
    assert abs(script.first_task_norm - (slope[:, 0] @ script.features).norm().item()) < 1e-4
