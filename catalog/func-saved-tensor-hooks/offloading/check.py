import torch


def check(script):
    slope = 1 - torch.tanh(script.inputs @ script.weight) ** 2
    assert torch.allclose(script.weight_grad, script.inputs.t() @ slope, atol=1e-5)
