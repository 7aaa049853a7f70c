import torch


def check(script):
    assert script.embedding.weight.grad is not None
    assert script.passed
    # A row's gradient counts its uses.
    gradient = script.embedding.weight.grad
    assert torch.allclose(gradient, gradient.new_tensor([[1, 1], [0, 0], [2, 2]]))
