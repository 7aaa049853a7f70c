import torch


def check(script):
    assert script.query.grad is not None
    # A softmax over the two real tokens is a sigmoid of their difference.
    difference = script.tokens[0, 0] - script.tokens[0, 1]
    first = torch.sigmoid(difference @ script.query.detach())
    expected = first * (1 - first) * difference.sum() * difference
    assert torch.allclose(script.query.grad, expected, atol=1e-4)
