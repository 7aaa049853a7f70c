import torch


def check(script):
    centred = script.features - script.features.mean(dim=0)
    normalised = centred / ((centred**2).mean(dim=0) + 1e-5).sqrt()
    weight, bias = script.fast["weight"], script.fast["bias"]
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, (normalised * script.targets).sum(dim=0), atol=1e-4)
    assert torch.allclose(bias.grad, script.targets.sum(dim=0), atol=1e-4)
