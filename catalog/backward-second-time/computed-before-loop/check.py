import torch


def descend(script):
    """Thirty steps with the derivatives written out. Gives the values and the last gradients."""
    values = torch.zeros(2)
    for _ in range(30):
        scaled = values[0].exp() * script.readings
        error = scaled + values[1] - script.targets
        gradients = torch.stack([2 * (error * scaled).mean(), 2 * error.mean()])
        values = values - 0.01 * gradients
    return values, gradients


def check(script):
    for parameter, value, gradient in zip([script.log_scale, script.offset], *descend(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, gradient, atol=1e-4)
        assert torch.allclose(parameter, value, atol=1e-4)


def measure(script):
    return {
        "learnt scale": script.log_scale.exp().item(),
        "true scale": descend(script)[0][0].exp().item(),
        "last loss": script.loss.item(),
    }
