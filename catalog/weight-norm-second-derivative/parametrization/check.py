import torch
import torch.nn.functional as F

KEYS = [
    "0.bias",
    "0.parametrizations.weight.original0",
    "0.parametrizations.weight.original1",
    "2.weight",
    "2.bias",
]


def reference(script):
    """Differences in float64 replace the outer derivative, so autograd takes only a first one."""
    weights = [p.detach().double() for p in script.model.parameters()]

    def loss(flat, inputs, targets):
        parts = flat.split([weight.numel() for weight in weights])
        bias, g, v, *head = [part.view_as(weight) for part, weight in zip(parts, weights)]
        hidden = F.linear(inputs.double(), g * F.normalize(v, dim=1), bias)
        return F.mse_loss(F.linear(hidden.tanh(), *head), targets.double())

    def after_a_step(flat):
        (grad,) = torch.autograd.grad(loss(flat.requires_grad_(), *script.support), flat)
        return loss(flat - 0.5 * grad, *script.query).detach()

    flat = torch.cat([weight.flatten() for weight in weights])
    steps = 1e-6 * torch.eye(len(flat)).double()
    return torch.stack([(after_a_step(flat + s) - after_a_step(flat - s)) / 2e-6 for s in steps])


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
