import torch


def check(script):
    # Twice the difference between the response and the measurement.
    assert script.response.grad is not None
    assert torch.allclose(script.response.grad, torch.tensor([4j, 4 - 6j]), atol=1e-5)
