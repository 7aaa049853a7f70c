import torch


@torch.no_grad()
def check(script):
    start = script.pretrained.weight
    residual = script.pretrained(script.inputs) - script.targets
    gradient = 2 * residual.t() @ script.inputs / len(residual) + 0.1 * start
    assert torch.allclose(script.model.weight, start - 0.1 * gradient, atol=1e-5)
    bias = script.pretrained.bias - 0.1 * 2 * residual.mean(0)
    assert torch.allclose(script.model.bias, bias, atol=1e-5)
