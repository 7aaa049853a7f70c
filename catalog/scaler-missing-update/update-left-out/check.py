def true_parameters(script):
    """Two steps of gradient descent from zero, in closed form and float32."""
    weight, bias = script.inputs.new_zeros(1, 4), script.inputs.new_zeros(1)
    for _ in range(2):
        error = script.inputs @ weight.t() + bias - script.targets
        weight = weight - 0.1 * 2 * error.t() @ script.inputs / len(error)
        bias = bias - 0.1 * 2 * error.mean(0)
    return weight, bias


def check(script):
    for parameter, expected in zip(script.model.parameters(), true_parameters(script)):
        assert (parameter.detach() - expected).norm() < 0.02 * expected.norm()


def measure(script):
    return {
        "distance the bias moved": script.model.bias.norm().item(),
        "true distance": true_parameters(script)[1].norm().item(),
    }
