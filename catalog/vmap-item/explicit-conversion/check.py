import torch


def true_gradients(script):
    residuals = (script.batch @ script.weight - script.targets)[:, None]
    return 2 * (residuals * script.batch + script.weight) / (residuals**2 + 0.01)


def check(script):
    assert torch.allclose(script.sample_grads, true_gradients(script), atol=1e-4)


def measure(script):
    return {
        "gradient norm": script.sample_grads.norm().item(),
        "true norm": true_gradients(script).norm().item(),
    }
