import torch


def check(script):
    assert script.angles.grad is not None
    # torch.sinc(x) is sin(pi x) / (pi x).
    angles, step = script.angles.double(), 1e-4
    above, below = (torch.sinc((angles + h) / torch.pi) for h in (step, -step))
    expected = (above - below) / (2 * step)
    assert torch.allclose(script.angles.grad.double(), expected, atol=1e-5)


def measure(script):
    return {"NaN gradients": int(script.angles.grad.isnan().sum())}
