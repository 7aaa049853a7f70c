import torch


def check(script):
    assert script.query.grad is not None
    sequences = [tokens[mask] for tokens, mask in zip(script.batch, script.masks)]
    expected = sum(torch.softmax(tokens @ script.query, 0) @ tokens for tokens in sequences)
    assert torch.allclose(script.query.grad, expected, atol=1e-5)
