import torch


def check(script):
    assert script.weight.grad is not None
    expected = torch.cos(script.batch @ script.weight) @ script.batch
    assert torch.allclose(script.weight.grad, expected, atol=1e-4)
    assert torch.allclose(script.logged, expected, atol=1e-4)
