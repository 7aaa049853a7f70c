import torch
import torch.nn.functional as F


def reference(script):
    """Differences of the gradient in float64, so autograd takes only a first derivative."""
    weights = list(script.weights.values())

    def gradient(flat):
        flat = flat.requires_grad_()
        parts = flat.split([weight.numel() for weight in weights])
        parts = [part.view_as(weight) for part, weight in zip(parts, weights)]
        hidden = F.layer_norm(F.linear(script.points.double(), *parts[:2]), (4,), *parts[2:4])
        loss = F.mse_loss(F.linear(hidden.tanh(), *parts[4:]), script.targets.double())
        return torch.autograd.grad(loss, flat)[0]

    flat = torch.cat([weight.flatten() for weight in weights]).double()
    steps = 1e-6 * torch.eye(len(flat)).double()
    return torch.stack([(gradient(flat + step) - gradient(flat - step)) / 2e-6 for step in steps])


def error(script):
    rows = [
        torch.cat(
            [block.reshape(weight.numel(), -1) for block in script.curvature[name].values()], 1
        )
        for name, weight in script.weights.items()
    ]
    expected = reference(script)
    return (torch.cat(rows).double() - expected).norm() / expected.norm()


def check(script):
    assert error(script) < 1e-3


def measure(script):
    return {"relative error": error(script)}
