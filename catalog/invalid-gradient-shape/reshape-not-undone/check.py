import torch


def true_gradient():
    # Every pixel of a channel counts with that channel's scale.
    return torch.tensor([[[1.0, 1.0, 1.0]], [[10.0, 10.0, 10.0]]])


def check(script):
    assert script.signal.grad is not None
    assert torch.allclose(script.signal.grad, true_gradient())


def measure(script):
    wrong = (script.signal.grad - true_gradient()).abs() > 1e-4
    return {"elements with a wrong gradient": int(wrong.sum())}
