import torch


def check(script):
    assert script.weight.grad is not None and script.bias.grad is not None
    # The gradient [6, 8] has length 10 and is clipped to length 1.
    assert torch.allclose(script.weight.grad, torch.tensor([0.6, 0.8]), atol=1e-5)
    assert torch.allclose(script.bias.grad, torch.zeros(2))


def measure(script):
    spoiled = [bool(p.grad.isnan().any()) for p in (script.weight, script.bias)]
    return {"parameters with a NaN gradient": sum(spoiled)}
