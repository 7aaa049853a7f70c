import torch


def expected(script):
    scores = script.critic(0.3 * script.real + 0.7 * script.fake)
    return (1 - scores**2) * script.critic[0].weight


def check(script):
    assert getattr(script, "slope", None) is not None
    assert script.slope.shape == expected(script).shape
    assert torch.allclose(script.slope, expected(script), atol=1e-5)
