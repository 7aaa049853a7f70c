def check(script):
    assert script.passed
    # The slope of relu at the two outer points, and just right of its kink.
    assert script.points.grad is not None
    assert script.points.grad.tolist() == [0.0, 1.0, 1.0]
