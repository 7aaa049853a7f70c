import torch


def check(script):
    weight, bias = script.model.parameters()
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, torch.tensor([[1.0 + 3.0, 2.0 + 4.0]]))
    assert bias.grad.item() == 2
    assert script.inputs.grad is not None
    assert torch.allclose(script.inputs.grad, weight.expand(2, 2))
