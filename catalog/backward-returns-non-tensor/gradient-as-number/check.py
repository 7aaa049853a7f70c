import torch


def check(script):
    # The loss is scale**2 * (1 + 4).
    assert script.signal.grad is not None and script.scale.grad is not None
    assert torch.allclose(script.signal.grad, torch.tensor([18.0, 36.0]))
    assert torch.allclose(script.scale.grad, torch.tensor(30.0))


def measure(script):
    gradient = script.scale.grad
    return {"scale gradient": None if gradient is None else gradient.item(), "true": 30.0}
