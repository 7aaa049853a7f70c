def true_weight(script):
    """One clipped step of gradient descent from zero on the whole batch, in closed form."""
    weight = script.inputs.new_zeros(1, 4)
    error = script.inputs @ weight.t() - script.targets
    gradient = 2 * error.t() @ script.inputs / len(error)
    gradient = gradient * min(1.0, 0.1 / gradient.norm().item())
    weight = weight - 0.1 * gradient
    return weight


def check(script):
    expected = true_weight(script)
    assert (script.model.weight.detach() - expected).norm() < 0.02 * expected.norm()


def measure(script):
    return {
        "distance the weights moved": script.model.weight.norm().item(),
        "true distance": true_weight(script).norm().item(),
    }
