TRUE_GRADIENT = (1 * (100 - 100.25) + 3 * (300 - 301)) / 2  # the mean of feature times error


def check(script):
    assert script.model.weight.grad is not None
    assert abs(script.model.weight.grad.item() - TRUE_GRADIENT) < 1e-3


def measure(script):
    return {"gradient": script.model.weight.grad.item(), "true gradient": TRUE_GRADIENT}
