import torch


def true_jacobian(script):
    return script.model[2].weight @ script.model[0].weight


def check(script):
    assert script.model.training
    assert torch.allclose(script.jacobians, true_jacobian(script), atol=1e-5)


def measure(script):
    error = (script.jacobians - true_jacobian(script)).abs().max().item()
    return {"largest error": round(error, 4)}
