import torch


def true_gradient(script):
    residuals = script.batch @ script.weight - script.targets
    return 2 * residuals @ script.batch / ((residuals - residuals.mean()) ** 2).mean()


def check(script):
    assert torch.allclose(script.weight_grad, true_gradient(script), atol=1e-4)


def measure(script):
    return {
        "gradient norm": script.weight_grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
