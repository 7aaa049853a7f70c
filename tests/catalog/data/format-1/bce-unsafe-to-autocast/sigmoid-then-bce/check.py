import torch


def true_gradient(script):
    """Logistic regression's closed form, in float32."""
    weight, bias = script.model.weight.detach(), script.model.bias.detach()
    error = (script.inputs @ weight.t() + bias).sigmoid() - script.labels
    return error.t() @ script.inputs / 8


def check(script):
    assert script.model.weight.grad is not None
    assert torch.allclose(script.model.weight.grad, true_gradient(script), atol=1e-2)


def measure(script):
    return {
        "weight gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
