import torch


def check(script):
    """The gradient is unchanged, and its norm was logged once."""
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, torch.tensor([6.0, 8.0]), atol=1e-5)
    assert len(script.norms) == 1 and abs(script.norms[0] - 10.0) < 1e-4


def measure(script):
    return {"gradient": script.weight.grad, "true gradient": 2 * script.weight.detach()}
