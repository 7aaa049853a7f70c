import torch


def check(script):
    residuals = script.batch @ script.weight - script.targets
    assert torch.allclose(script.predictions, script.batch @ script.weight, atol=1e-5)
    expected = 2 * residuals @ script.batch / len(residuals)
    assert torch.allclose(script.weight_grad, expected, atol=1e-4)
