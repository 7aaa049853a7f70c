import torch


def check(script):
    assert script.values.grad is not None and script.gates.grad is not None
    assert torch.allclose(script.values.grad, torch.tensor([0.25, 0.5]))
    assert torch.allclose(script.gates.grad, torch.tensor([1.0, 2.0]))
