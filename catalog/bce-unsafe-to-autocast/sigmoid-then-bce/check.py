import torch


def true_gradients(script):
    """Logistic regression's closed form, with the Dice term, in float32."""
    weight, bias = script.model.weight.detach(), script.model.bias.detach()
    p, labels = (script.inputs @ weight.t() + bias).sigmoid(), script.labels
    total = (p + labels).sum()
    dice_slope = 2 * ((p * labels).sum() / total - labels) / total
    error = (p - labels) / 8 + dice_slope * p * (1 - p)
    return error.t() @ script.inputs, error.sum(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-2)


def measure(script):
    return {
        "weight gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
