import torch


def check(script):
    expected = script.inputs.t() @ (script.inputs @ script.weight.detach()) / 4
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, expected, atol=1e-5)
