import torch


@torch.no_grad()
def check(script):
    assert script.weights.grad is not None
    residual = script.inputs @ script.weights - script.targets
    expected = 2 * script.inputs.t() @ residual / len(residual)
    assert torch.allclose(script.weights.grad, expected, atol=1e-5)
