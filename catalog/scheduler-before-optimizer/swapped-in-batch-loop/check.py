def by_hand():
    weight = 0
    for rate, target in zip((0.2, 0.15, 0.1, 0.05), (3, 1, 3, 1)):
        weight -= rate * 2 * (weight - target)
    return weight


def check(script):
    assert abs(script.weight.item() - by_hand()) < 1e-5


def measure(script):
    return {"weight": script.weight.item(), "following the schedule": by_hand()}
