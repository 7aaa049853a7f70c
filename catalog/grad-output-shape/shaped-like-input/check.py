import torch


def check(script):
    layer = script.potential[0]
    expected = (1 - layer(script.points).tanh() ** 2) * layer.weight
    assert getattr(script, "slope", None) is not None
    assert torch.allclose(script.slope, expected, atol=1e-5)
