import torch


def check(script):
    expected = -9 * torch.sin(3 * script.times)
    assert torch.allclose(script.acceleration, expected, atol=1e-4)
    assert torch.allclose(script.estimate.float(), expected, atol=1e-4)
