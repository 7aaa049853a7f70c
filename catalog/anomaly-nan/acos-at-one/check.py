import torch


def check(script):
    # The slope of acos is -1 / sqrt(1 - x**2). The exact prediction is inside the margin.
    expected = torch.tensor([-((1 - 0.5**2) ** -0.5), 0.0, -((1 - 0.25**2) ** -0.5)])
    assert script.cosines.grad is not None
    assert torch.allclose(script.cosines.grad, expected, atol=1e-5)
