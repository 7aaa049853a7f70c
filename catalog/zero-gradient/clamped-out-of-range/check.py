def projected_descent(mix):
    # Each element adds 7 / 3 * (mix - 0.7)**2 to the loss.
    for _ in range(30):
        gradient = 14 / 3 * (mix - 0.7)
        mix = min(max(mix - 0.4 * gradient, 0.0), 1.0)
    return mix, gradient


def check(script):
    assert script.mix.grad is not None
    for row, start in enumerate([0.1, 1.0]):
        mix, gradient = projected_descent(start)
        assert abs(script.mix[row].item() - mix) < 1e-5
        assert abs(script.mix.grad[row].item() - gradient) < 1e-4


def measure(script):
    return {"mix": script.mix.detach()[:, 0], "true mix": 0.7}
