import math

import torch


def check(script):
    assert script.raw.grad is not None
    # Near the identity, exp(I + S) is e * (I + S) to first order.
    expected = 2 * math.e * (math.e * torch.eye(2) - script.target)
    assert torch.allclose(script.raw.grad, expected, rtol=1e-6)


def measure(script):
    return {
        "loss": script.loss.item(),
        "NaN entries in the gradient": int(torch.isnan(script.raw.grad).sum()),
    }
