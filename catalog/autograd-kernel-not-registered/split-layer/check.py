def check(script):
    # In one process the loss is (a + 2b)**2, whose slopes at a = b = 1 are 6 and 12.
    for gradient, expected in zip(script.gradients, [6.0, 12.0]):
        assert gradient is not None
        assert abs(gradient.item() - expected) < 1e-4


def measure(script):
    return {"gradient on rank 0": script.gradients[0].item(), "true gradient": 6.0}
