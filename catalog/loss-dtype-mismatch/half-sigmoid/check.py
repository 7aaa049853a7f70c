import math

# The mean of feature times (probability - label), for logits of 4 and 8.
TRUE_GRADIENT = (1 * (1 / (1 + math.exp(-4)) - 1) + 2 * (1 / (1 + math.exp(-8)) - 0)) / 2


def check(script):
    assert script.model.weight.grad is not None
    assert abs(script.model.weight.grad.item() - TRUE_GRADIENT) < 1e-2


def measure(script):
    return {"gradient": script.model.weight.grad.item(), "true gradient": TRUE_GRADIENT}
