import torch


def score_function():
    # For a unit Gaussian at zero, the derivative of log p by the mean is the action.
    torch.manual_seed(0)
    actions = torch.randn(64, 1)
    return (actions * (actions - 2) ** 2).mean()


def check(script):
    assert script.mean.grad is not None
    assert torch.allclose(script.mean.grad, score_function(), atol=1e-4)


def measure(script):
    return {"gradient": round(script.mean.grad.item(), 4), "true": score_function().item()}
