import torch


def check(script):
    assert script.model.weight.grad is not None
    residual = script.inputs @ script.imported - script.targets
    expected = 2 * residual.t() @ script.inputs / residual.numel()
    assert torch.allclose(script.model.weight.grad, expected, atol=1e-5)
    assert script.model.weight.grad.stride() == script.model.weight.stride()
