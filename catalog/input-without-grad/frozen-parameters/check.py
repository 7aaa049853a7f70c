import torch


def check(script):
    assert len(getattr(script, "grads", [])) == 2
    assert not script.model[0].weight.requires_grad
    by_weight, by_bias = script.grads
    error = script.model(script.tokens) - script.targets
    embedded = script.model[0](script.tokens)
    assert torch.allclose(by_weight, 2 * error.t() @ embedded / len(error), atol=1e-5)
    assert torch.allclose(by_bias, 2 * error.mean(dim=0), atol=1e-5)
