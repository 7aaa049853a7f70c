def projected_descent():
    # The loss is 14 / 3 * (mix - 0.7)**2.
    mix = 0.1
    for _ in range(30):
        gradient = 28 / 3 * (mix - 0.7)
        mix = min(max(mix - 0.2 * gradient, 0.0), 1.0)
    return mix, gradient


def check(script):
    mix, gradient = projected_descent()
    assert script.mix.grad is not None
    assert abs(script.mix.item() - mix) < 1e-5
    assert abs(script.mix.grad.item() - gradient) < 1e-4


def measure(script):
    return {"mix": script.mix.item(), "true mix": 0.7}
