import torch


def check(script):
    assert getattr(script, "acceleration", None) is not None
    assert torch.allclose(script.velocity, 3 * torch.cos(3 * script.time), atol=1e-5)
    assert torch.allclose(script.acceleration, -9 * torch.sin(3 * script.time), atol=1e-5)
