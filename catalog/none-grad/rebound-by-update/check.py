# Each step closes a third of the distance to the true slope, 3.
TRUE_SLOPE = 3 * (1 - (2 / 3) ** 5)


def check(script):
    assert abs(script.weights.item() - TRUE_SLOPE) < 1e-4
    assert script.weights.is_leaf and script.weights.requires_grad


def measure(script):
    return {"slope": script.weights.item(), "slope after five right steps": TRUE_SLOPE}
