def two_adam_steps():
    bias = mean = square = 0.0
    for step, target in ((1, 0.5), (2, -0.25)):
        gradient = 2e-4 * (bias - target)
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        bias -= 0.1 * mean / (1 - 0.9**step) / ((square / (1 - 0.999**step)) ** 0.5 + 1e-8)
    return bias


def check(script):
    assert abs(script.model.bias.item() - two_adam_steps()) < 1e-5


def measure(script):
    return {"bias": round(script.model.bias.item(), 4), "uninterrupted": two_adam_steps()}
