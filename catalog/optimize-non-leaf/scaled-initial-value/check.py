import torch


def true_step(script):
    residual = script.inputs @ script.before - script.targets
    return -0.2 * 2 * script.inputs.t() @ residual / len(residual)


def check(script):
    torch.manual_seed(0)
    torch.randn(64, 3)  # the script draws its inputs first
    assert torch.allclose(script.before, torch.randn(3) * 0.01)
    assert torch.allclose(script.weights, script.before + true_step(script), atol=1e-5)


def measure(script):
    return {
        "length of the step": (script.weights - script.before).norm().item(),
        "true length": true_step(script).norm().item(),
    }
