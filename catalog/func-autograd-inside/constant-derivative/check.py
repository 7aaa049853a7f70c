import torch


def true_gradients(script):
    weight, batch, targets = script.weight, script.batch, script.targets
    perturbed = batch + 0.2 * (batch @ weight - targets)[:, None] * weight
    return 2 * (perturbed @ weight - targets)[:, None] * perturbed


def check(script):
    assert torch.allclose(script.sample_grads, true_gradients(script), atol=1e-3)


def measure(script):
    return {
        "gradient norm": script.sample_grads.norm().item(),
        "true norm": true_gradients(script).norm().item(),
    }
