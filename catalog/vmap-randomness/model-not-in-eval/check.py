import torch


def true_jacobian(script):
    return script.model[2].weight @ script.backbone[0].weight


def check(script):
    assert [part.training for part in script.model] == [False, True, True]
    assert torch.allclose(script.jacobians, true_jacobian(script), atol=1e-5)


def measure(script):
    error = (script.jacobians - true_jacobian(script)).abs().max().item()
    return {
        "largest error": round(error, 4),
        "frozen parts in training mode": int(script.backbone.training),
    }
