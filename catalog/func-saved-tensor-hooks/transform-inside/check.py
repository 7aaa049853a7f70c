import torch


def check(script):
    weight, bias = script.encoder.weight, script.encoder.bias
    slope = 1 - 0.3 * (script.batch @ weight.t() + bias) ** 2
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, slope.t() @ script.batch, atol=1e-4)
    assert torch.allclose(bias.grad, slope.sum(0), atol=1e-4)
