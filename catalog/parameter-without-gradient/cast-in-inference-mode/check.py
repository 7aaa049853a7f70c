import torch


@torch.no_grad()
def check(script):
    weight, bias = script.model.weight, script.model.bias
    assert weight.grad is not None and bias.grad is not None
    error = 2 * (script.inputs @ weight.t() + bias - script.targets) / len(script.inputs)
    assert torch.allclose(weight.grad, error.t() @ script.inputs, atol=1e-5)
    assert torch.allclose(bias.grad, error.sum(0), atol=1e-5)
