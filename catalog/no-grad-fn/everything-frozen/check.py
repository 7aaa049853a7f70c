import torch


def true_gradients(script):
    features = script.model[:2](script.images)
    error = script.model[2](features).softmax(dim=1) - torch.eye(2)[script.labels]
    return error.t() @ features / len(error), error.mean(dim=0)


def check(script):
    for parameter, expected in zip(script.model[2].parameters(), true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(p.grad is None for p in script.model[0].parameters())


def measure(script):
    grad = script.model[2].weight.grad
    return {
        "head gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
