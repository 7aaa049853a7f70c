import torch


def check(script):
    assert script.states.grad is not None
    expected = torch.zeros(2, 4, 3)
    expected[0, 3] = expected[1, 1] = 1
    assert torch.allclose(script.states.grad, expected)
