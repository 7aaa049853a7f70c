import torch


def check(script):
    slope = 2 * (script.model(script.batch) - script.targets) / len(script.batch)
    expected = slope.t() @ script.batch + 0.2 * script.model.weight
    assert torch.allclose(script.grads["weight"], expected, atol=1e-5)
    assert torch.allclose(script.grads["bias"], slope.sum(0), atol=1e-5)


def measure(script):
    return {"weight gradient norm": script.grads["weight"].norm().item()}
