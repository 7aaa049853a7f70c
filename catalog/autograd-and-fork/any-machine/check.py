def check(script):
    assert abs(getattr(script, "trial", 0) - 2) < 1e-5
    assert abs(getattr(script, "tuned", 0) - 1.4) < 1e-5
    assert script.weight.item() == 1


def measure(script):
    return {"the parent's weight": script.weight.item(), "its first value": 1.0}
