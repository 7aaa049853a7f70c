def by_hand():
    weight = 0
    for rate in (0.2, 0.1, 0.05):
        weight -= rate * 2 * (weight - 3)
    return weight


def check(script):
    assert abs(script.weight.item() - by_hand()) < 1e-5


def measure(script):
    return {"weight": script.weight.item(), "following the schedule": by_hand()}
