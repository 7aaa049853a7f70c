import torch


def check(script):
    # Each step leaves four fifths of the distance to the support target.
    left = 0.8**3
    adapted = torch.tensor([3.0, -1.0]) * (1 - left)
    expected = 2 * left * (adapted - torch.tensor([2.0, 1.0]))
    assert torch.equal(script.start.detach(), torch.zeros(2))
    assert script.start.grad is not None
    assert torch.allclose(script.start.grad, expected, atol=1e-5)
