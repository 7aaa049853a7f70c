def check(script):
    # Each step closes a third of the distance to the true slope, 3.
    assert abs(script.slope.item() - 3 * (1 - (2 / 3) ** 5)) < 1e-4
