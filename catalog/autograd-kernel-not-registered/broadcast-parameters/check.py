def check(script):
    # The ranks' losses are w**2 and 4 * w**2, both at the first rank's w = 3.
    for gradient, expected in zip(script.gradients, [6.0, 24.0]):
        assert gradient is not None
        assert abs(gradient.item() - expected) < 1e-4
