import torch
import torch.nn.functional as F

KEYS = ["0.bias", "0.weight_g", "0.weight_v", "2.weight", "2.bias"]


def reference(script):
    """Differences in float64 replace the outer derivative, so autograd takes only a first one."""
    weights = [p.detach().double() for p in script.model.parameters()]

    def total(flat):
        parts = flat.requires_grad_().split([weight.numel() for weight in weights])
        bias, g, v, *head = [part.view_as(weight) for part, weight in zip(parts, weights)]
        hidden = F.linear(script.inputs.double(), g * F.normalize(v, dim=1), bias)
        loss = F.mse_loss(F.linear(hidden.tanh(), *head), script.targets.double())
        (grad,) = torch.autograd.grad(loss, flat)
        return loss.detach() + grad.pow(2).sum()

    flat = torch.cat([weight.flatten() for weight in weights])
    steps = 1e-6 * torch.eye(len(flat)).double()
    return torch.stack([(total(flat + step) - total(flat - step)) / 2e-6 for step in steps])


def error(script):
    found = torch.cat([p.grad.flatten() for p in script.model.parameters()])
    expected = reference(script)
    return (found.double() - expected).norm() / expected.norm()


def check(script):
    assert list(script.model.state_dict()) == KEYS
    assert all(p.grad is not None for p in script.model.parameters())
    assert error(script) < 1e-3


def measure(script):
    return {"relative error of the gradient": error(script)}
