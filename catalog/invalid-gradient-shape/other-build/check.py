import torch


def check(script):
    assert script.scales.grad is not None
    assert torch.allclose(script.scales.grad, 2 * script.scales.detach())


def measure(script):
    return {"gradient of the third scale": script.scales.grad[0, 2].item(), "true": 6.0}
