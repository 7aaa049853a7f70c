import torch


def check(script):
    assert script.weight.grad is not None
    residuals = script.batch @ script.weight - script.targets
    assert torch.allclose(script.weight.grad, 2 * residuals @ script.batch, atol=1e-4)
