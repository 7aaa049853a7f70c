import torch


def check(script):
    slope = 2 * (script.model(script.batch) - script.targets) / len(script.batch)
    assert torch.allclose(script.grads["weight"], slope.t() @ script.batch, atol=1e-5)
    assert torch.allclose(script.grads["bias"], slope.sum(0), atol=1e-5)
    for name, first in script.model.named_parameters():
        assert torch.allclose(script.params[name], first - 0.1 * script.grads[name], atol=1e-5)
