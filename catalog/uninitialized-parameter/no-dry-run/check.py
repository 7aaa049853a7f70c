TRUE_SIZE = (20 + 1) * 8 + (8 + 1) * 2


def check(script):
    assert script.size == TRUE_SIZE
    assert all(module.training for module in script.model.modules())


def measure(script):
    return {"parameters counted": script.size, "true number": TRUE_SIZE}
