TRUE_GRADIENT = 1 - (1 + 4 + 4) / 3  # 1 - mean(errors ** 2) / variance


def check(script):
    assert script.log_variance.grad is not None
    assert abs(script.log_variance.grad.item() - TRUE_GRADIENT) < 1e-5


def measure(script):
    return {"gradient": script.log_variance.grad.item(), "true gradient": TRUE_GRADIENT}
