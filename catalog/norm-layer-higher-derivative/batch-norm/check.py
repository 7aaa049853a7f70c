import copy

import torch
import torch.nn.functional as F


def reference(script):
    """Differences in float64 replace the inner derivative, so autograd takes only a first one."""
    weights = [p.detach().double().requires_grad_() for p in script.model.parameters()]

    def model(x):
        hidden = F.batch_norm(F.linear(x, *weights[:2]), None, None, *weights[2:4], training=True)
        return F.linear(hidden.tanh(), *weights[4:])

    x, step = script.points.double(), 1e-5 * script.direction.double()
    slope = (model(x + step) - model(x - step)) / 2e-5
    loss = (model(x) + slope - 1).pow(2).mean()
    return torch.cat([g.flatten() for g in torch.autograd.grad(loss, weights)])


def error(script):
    found = torch.cat([p.grad.flatten() for p in script.model.parameters()])
    expected = reference(script)
    return (found.double() - expected).norm() / expected.norm()


def check(script):
    assert all(p.grad is not None for p in script.model.parameters())
    assert error(script) < 1e-3
    hidden = script.model[0](script.points)
    assert torch.allclose(script.norm.running_mean, 0.1 * hidden.mean(0), atol=1e-5)
    assert torch.allclose(script.norm.running_var, 0.9 + 0.1 * hidden.var(0), atol=1e-5)
    # After eval(), BatchNorm uses the statistics that it has, whatever this flag says.
    norm = copy.deepcopy(script.norm).eval()
    norm.track_running_stats = False
    assert torch.allclose(norm(hidden), torch.nn.BatchNorm1d.forward(norm, hidden), atol=1e-5)


def measure(script):
    return {"relative error of the gradient": error(script)}
