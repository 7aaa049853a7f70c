import torch


def check(script):
    weight, bias = script.model.weight, script.model.bias
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, script.inputs.sum(dim=0, keepdim=True), atol=0.05)
    assert torch.allclose(bias.grad, torch.full_like(bias, len(script.inputs)))
