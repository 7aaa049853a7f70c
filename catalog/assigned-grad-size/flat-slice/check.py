import torch


@torch.no_grad()
def check(script):
    assert all(parameter.grad is not None for parameter in script.model.parameters())
    residual = script.predictions - script.targets
    of_weight, of_bias = residual.t() @ script.inputs, residual.sum(0)
    length = (of_weight.norm() ** 2 + of_bias.norm() ** 2).sqrt()
    assert torch.allclose(script.model.weight.grad, of_weight / length, atol=1e-5)
    assert torch.allclose(script.model.bias.grad, of_bias / length, atol=1e-5)
