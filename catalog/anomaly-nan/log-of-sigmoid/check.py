import torch


def check(script):
    # The slope of -log(1 - sigmoid(x)) is sigmoid(x).
    assert script.logits.grad is not None
    assert torch.allclose(script.logits.grad, script.logits.sigmoid() / 3, atol=1e-5)


def measure(script):
    return {"gradient of the worst sample": script.logits.grad[2].item(), "true": 1 / 3}
