import torch


def true_gradient(script):
    gate = torch.sigmoid(script.hidden.detach())
    return gate + script.hidden.detach() * gate * (1 - gate)


def check(script):
    assert script.hidden.grad is not None
    assert torch.allclose(script.hidden.grad, true_gradient(script), atol=1e-5)


def measure(script):
    return {
        "gradient at -2": script.hidden.grad[0].item(),
        "true gradient": true_gradient(script)[0].item(),
    }
