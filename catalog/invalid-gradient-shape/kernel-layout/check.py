import torch


def check(script):
    assert script.scales.grad is not None
    # The slope of width * height in each is the other.
    expected = torch.tensor([[2.0, 1.0, 0.0], [4.0, 3.0, 0.0]])
    assert torch.allclose(script.scales.grad, expected)


def measure(script):
    return {"area of the second disc": script.areas[1].item(), "true area": 12.0}
