import torch


def check(script):
    assert script.logits.grad is not None
    # Cross-entropy has the gradient (probabilities - one-hot labels) / batch size.
    expected = (script.logits.detach().softmax(dim=1) - torch.eye(3)[:2]) / 2
    assert torch.allclose(script.logits.grad, expected, atol=1e-5)


def measure(script):
    return {"gradient norm of the worst sample": script.logits.grad[1].norm().item()}
