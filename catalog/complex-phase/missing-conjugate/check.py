import torch


def check(script):
    assert script.channel.grad is not None
    # Power iteration finds the same direction without a decomposition.
    channel = script.channel.detach().clone().requires_grad_()
    direction = script.signal
    for _ in range(30):
        direction = channel @ (channel.mH @ direction)
        direction = direction / direction.abs().square().sum().sqrt()
    captured = torch.vdot(direction, script.signal).abs().square()
    (expected,) = torch.autograd.grad(-captured, channel)
    assert torch.allclose(script.channel.grad, expected, atol=1e-3)
