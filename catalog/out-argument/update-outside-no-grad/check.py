import torch


def check(script):
    # Each step leaves three quarters of the distance, which was four times the weight.
    assert torch.allclose(script.average, torch.tensor([1.0, 2.0]) * (1 + 4 * 0.75**2))
    assert not script.average.requires_grad, "the average keeps a graph"
