import torch


def check(script):
    assert script.detector.bias.is_leaf and script.detector.bias.requires_grad
    assert script.detector.bias.view(3, 5)[:, :4].abs().sum() == 0
    assert torch.allclose(script.objectness, torch.tensor([0.01] * 3), atol=1e-5)


def measure(script):
    return {"objectness at the start": script.objectness.mean().item(), "intended": 0.01}
