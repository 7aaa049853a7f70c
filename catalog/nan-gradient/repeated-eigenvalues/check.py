import torch


def check(script):
    assert script.raw.grad is not None
    # Near zero, exp(S) is I + S to first order.
    expected = 2 * (torch.eye(2) - script.target)
    assert torch.allclose(script.raw.grad, expected, atol=1e-4)


def measure(script):
    return {
        "loss": script.loss.item(),
        "NaN entries in the gradient": int(torch.isnan(script.raw.grad).sum()),
    }
