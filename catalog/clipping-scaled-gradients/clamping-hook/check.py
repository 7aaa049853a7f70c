def true_weight(script):
    """One step from zero with the clamped gradient, in closed form."""
    gradient = -2 * script.targets.t() @ script.inputs / len(script.inputs)
    return -0.1 * gradient.clamp(-1, 1)


def check(script):
    expected = true_weight(script)
    assert (script.model.weight.detach() - expected).norm() < 0.02 * expected.norm()


def measure(script):
    return {
        "distance the weights moved": script.model.weight.norm().item(),
        "true distance": true_weight(script).norm().item(),
    }
