import torch


def check(script):
    assert script.weight.is_leaf and script.weight.grad is not None
    assert script.weight.dtype == torch.float64
    error = script.inputs @ script.weight.detach() - script.targets
    assert torch.allclose(script.weight.grad, 2 / 16 * script.inputs.t() @ error, atol=1e-8)
