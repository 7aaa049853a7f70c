import torch


def check(script):
    assert script.depth.grad is not None
    # The mean over two valid pixels has the slope (depth - measured) / measured**2.
    expected = torch.tensor([0.5 / 4, 0.0, -1.0 / 16, 0.0])
    assert torch.allclose(script.depth.grad, expected, atol=1e-6)


def measure(script):
    return {"largest gradient": script.depth.grad.abs().max().item()}
