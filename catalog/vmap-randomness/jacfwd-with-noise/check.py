import torch


def check(script):
    # Each row is the weight's row times one gain, drawn from [1, 2).
    gains = script.jacobian / script.weight
    assert torch.allclose(gains, gains[:, :1].expand_as(gains), atol=1e-4)
    assert gains.min() >= 1 and gains.max() <= 2 and gains.std() > 0.1
