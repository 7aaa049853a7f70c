import torch


def check(script):
    assert script.layer.weight.grad is not None
    expected = script.inputs.sum(dim=0).expand(2, 3)
    assert torch.allclose(script.layer.weight.grad, expected, atol=1e-5)
