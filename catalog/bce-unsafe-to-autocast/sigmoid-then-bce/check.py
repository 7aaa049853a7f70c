import torch


def true_gradients(script):
    """Logistic regression's closed form, in float32."""
    weight, bias = script.model.weight.detach(), script.model.bias.detach()
    error = (script.inputs @ weight.t() + bias).sigmoid() - script.labels
    return error.t() @ script.inputs / 8, error.mean(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-2)


def measure(script):
    return {
        "weight gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
