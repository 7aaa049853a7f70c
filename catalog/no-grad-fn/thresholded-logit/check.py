import torch


def check(script):
    model, features = script.model, script.features
    error = (model(features).detach().sigmoid() - script.labels) / len(features)
    assert model.weight.grad is not None and model.bias.grad is not None
    assert torch.allclose(model.weight.grad, error.t() @ features, atol=1e-5)
    assert torch.allclose(model.bias.grad, error.sum(0), atol=1e-5)


def measure(script):
    return {"weight gradient norm": script.model.weight.grad.norm().item()}
