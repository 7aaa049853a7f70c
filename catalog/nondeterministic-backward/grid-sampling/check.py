import torch


def true_gradient(script):
    # The centre takes a quarter of each pixel, and the other point all of the first.
    return script.features.new_tensor([[[[1.25, 0.25], [0.25, 0.25]]]])


def check(script):
    grad = script.features.grad
    assert grad is not None
    assert torch.allclose(grad, true_gradient(script), atol=1e-5)
