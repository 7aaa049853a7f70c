def check(script):
    # Each step shrinks the distance to 4 by the factor 1 - 2 * rate * mean(hours ** 2).
    expected = 4 * (1 - (1 - 2 * 0.05 * 14 / 3) ** 10)
    assert abs(script.weight.item() - expected) < 1e-4
    assert script.weight.is_leaf and script.weight.requires_grad
    assert script.weight.grad is not None and script.weight.grad.item() == 0
