import torch


def check(script):
    assert script.logits.grad is not None
    # 2 * sigmoid(x) is 1 + tanh(x / 2).
    expected = 1 + 0.5 / torch.cosh(script.logits.detach() / 2) ** 2
    assert torch.allclose(script.logits.grad, expected, atol=1e-5)
