import torch


@torch.no_grad()
def check(script):
    inputs, weight, bias = script.inputs, script.layer.weight, script.layer.bias
    assert script.passed
    gradients = {inputs: weight.sum(dim=0), weight: inputs, bias: torch.ones_like(bias)}
    for tensor, expected in gradients.items():
        assert tensor.dtype == torch.float64 and tensor.grad is not None
        assert torch.allclose(tensor.grad, expected)
