def check(script):
    # In one process the loss is (w + 2w)**2. At w = 1 its slope is 6 through the first
    # term and 12 through the second. DDP averages over two ranks, so each needs twice its part.
    for gradient, expected in zip(script.gradients, [12.0, 24.0]):
        assert gradient is not None
        assert abs(gradient.item() - expected) < 1e-4


def measure(script):
    averaged = sum(script.gradients).item() / 2
    return {"gradient averaged over ranks": averaged, "true gradient": 18.0}
