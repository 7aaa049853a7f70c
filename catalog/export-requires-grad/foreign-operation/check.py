import torch


def true_gradient(script):
    """Central differences, in double precision."""
    angles, step = script.angles.detach().double(), 1e-5
    above, below = (x.sin() + 0.01 * x**2 for x in (angles + step, angles - step))
    return ((above - below) / (2 * step)).float()


def check(script):
    assert script.angles.grad is not None
    assert torch.allclose(script.loss, (script.angles.sin() + 0.01 * script.angles**2).sum())
    assert torch.allclose(script.angles.grad, true_gradient(script), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.angles.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
