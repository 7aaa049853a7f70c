import torch


def check(script):
    # The energy is the sum of strain**4.
    assert torch.allclose(script.stiffness, torch.diag(12 * script.strain**2), atol=1e-3)


def measure(script):
    return {"last second derivative": script.stiffness[-1, -1].item(), "true": 48}
