def check(script):
    # The ranks' losses are w**2 and 4 * w**2, and each rank needs the slope of its own.
    for (gradient, logged), expected in zip(script.results, [2.0, 8.0]):
        assert gradient is not None
        assert abs(gradient.item() - expected) < 1e-4
        assert abs(logged.item() - 2.5) < 1e-4
