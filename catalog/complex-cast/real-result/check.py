import torch


def smooth(values):
    # The same filter as a weighted mean of each sample and its two neighbours.
    return values / 2 + (values.roll(1) + values.roll(-1)) / 4


def true_gradient(script):
    return 2 * smooth(smooth(script.signal.detach()) - script.target)


def check(script):
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, true_gradient(script), atol=1e-3)


def measure(script):
    return {
        "gradient norm": script.signal.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
