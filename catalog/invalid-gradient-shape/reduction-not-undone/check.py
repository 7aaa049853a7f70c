import torch


def check(script):
    # The means are 2 and 6, and each of the three samples has a third of the slope.
    expected = torch.tensor([[4.0], [12.0]]).expand(2, 3) / 3
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, expected)


def measure(script):
    return {"first gradient entry": script.signal.grad[0, 0].item(), "true": 4 / 3}
