import math

import torch


def in_float32(steps):
    """Clipped steps without a scaler. The features are orthogonal, so each value is on its own."""
    best, rates = torch.tensor([2.0, 3.0, 1.0]), torch.tensor([0.25, 0.25, 0.2])
    values = torch.zeros(3)
    for _ in range(steps):
        gradient = 2 * (values - best)
        gradient = gradient / gradient.norm().clamp(min=1)
        values = values - rates * gradient
    return values, gradient


def check(script):
    # The scale starts at 2**16 and is halved for each skipped step.
    skipped = 16 - round(math.log2(script.scaler.get_scale()))
    assert 0 < skipped < 8
    values, gradient = in_float32(8 - skipped)
    assert torch.allclose(torch.cat([script.weight[:, 0], script.offset]), values, atol=5e-3)
    assert script.weight.grad is not None and script.offset.grad is not None
    found = torch.cat([script.weight.grad[:, 0], script.offset.grad])
    assert torch.allclose(found, gradient, atol=5e-3)


def measure(script):
    return {"NaN parameters": sum(bool(p.isnan().any()) for p in (script.weight, script.offset))}
