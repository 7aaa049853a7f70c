def check(script):
    """In float32, so the tolerance allows for the rounding of bfloat16."""
    error = 2 * (script.noisy - script.clean) @ script.model.weight.t() / 24
    true_gradients = [error.t() @ script.noisy, error.sum(dim=0)]
    for parameter, expected in zip(script.model.parameters(), true_gradients):
        assert parameter.grad is not None
        assert (parameter.grad - expected).norm() < 0.03 * expected.norm()
