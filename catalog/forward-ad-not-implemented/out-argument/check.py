import torch


def check(script):
    assert script.sensitivity is not None
    expected = -script.times * torch.exp(-script.rate * script.times)
    assert torch.allclose(script.sensitivity, expected, atol=1e-5)
