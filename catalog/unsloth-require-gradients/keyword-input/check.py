import torch


def check(script):
    inputs, (weight, bias) = script.inputs.detach(), script.model.parameters()
    error = 2 * (inputs @ weight.detach().t() + bias.detach()) / len(inputs)
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, error.t() @ inputs, atol=1e-5)
    assert torch.allclose(bias.grad, error.sum(dim=0), atol=1e-5)
