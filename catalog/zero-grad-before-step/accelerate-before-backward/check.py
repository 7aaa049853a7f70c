import torch


def true_weight(script):
    """Two steps of gradient descent from zero on the whole batch, in closed form."""
    weight = script.inputs.new_zeros(1, 3)
    for _ in range(2):
        error = script.inputs @ weight.t() - script.targets
        weight = weight - 0.1 * 2 * error.t() @ script.inputs / len(error)
    return weight


def check(script):
    assert torch.allclose(script.model.weight, true_weight(script), atol=1e-5)


def measure(script):
    expected = true_weight(script)
    error = (script.model.weight - expected).norm() / expected.norm()
    return {"relative error of the weights": error.item()}
