import torch


def true_gradients():
    """Both ranks in one process. DDP averages, so each needs the slope of the summed losses."""
    weights = torch.ones(2, requires_grad=True)
    local = weights * torch.tensor([1.0, 2.0])
    return torch.autograd.grad((local + local.sum()).pow(2).sum(), weights)[0]


def check(script):
    for gradient, expected in zip(script.gradients, true_gradients()):
        assert gradient is not None
        assert abs(gradient.item() - expected.item()) < 1e-4


def measure(script):
    return {
        "gradient averaged over ranks": sum(script.gradients).item() / 2,
        "true gradient": true_gradients().mean().item(),
    }
