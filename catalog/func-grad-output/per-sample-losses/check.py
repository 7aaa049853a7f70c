import torch


def check(script):
    residuals = script.batch @ script.weight - script.targets
    expected = 2 * residuals @ script.batch / len(residuals)
    assert torch.allclose(script.weight_grad, expected, atol=1e-4)
