import torch


def check(script):
    assert script.radiance.grad is not None
    # The slope of each piece of the curve.
    slopes = [
        1.055 / 2.4 * value ** (1 / 2.4 - 1) if value > 0.0031308 else 12.92
        for value in script.radiance.tolist()
    ]
    assert torch.allclose(script.radiance.grad, script.radiance.new_tensor(slopes), atol=1e-4)
    colours = [
        1.055 * value ** (1 / 2.4) - 0.055 if value > 0.0031308 else 12.92 * value
        for value in script.radiance.tolist()
    ]
    assert abs(script.loss.item() - sum(colours)) < 1e-4
