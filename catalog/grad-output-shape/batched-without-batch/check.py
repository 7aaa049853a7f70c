import torch


def check(script):
    layer = script.model[0]
    expected = ((1 - layer(script.state).tanh().t() ** 2) * layer.weight)[:, None]
    assert getattr(script, "jacobian", None) is not None
    assert script.jacobian.shape == expected.shape
    assert torch.allclose(script.jacobian, expected, atol=1e-5)
