import torch
import torch.nn.functional as F


def with_builtin_operations(script):
    raw_rates = script.raw_rates.detach().clone().requires_grad_()
    scale = script.scale.detach().clone().requires_grad_()
    loss = F.mse_loss(scale * F.softplus(raw_rates), script.observed)
    return torch.autograd.grad(loss, [raw_rates, scale])


def check(script):
    for tensor, expected in zip([script.raw_rates, script.scale], with_builtin_operations(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {
        "gradient of the scale": script.scale.grad.item(),
        "true": with_builtin_operations(script)[1].item(),
    }
