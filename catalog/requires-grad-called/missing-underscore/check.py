import torch


def check(script):
    assert script.time.grad is not None
    assert torch.allclose(script.time.grad, 10 - 9.8 * script.time, atol=1e-5)
