import torch


def check(script):
    """Only the training labels count: no 0, one 1 and three 2s."""
    counts = torch.tensor([0.0, 1.0, 3.0])
    assert torch.equal(script.counter.counts, counts)
    logits, gradient = script.model.logits, 1 / 3 - counts / 4
    assert logits.grad is not None and torch.allclose(logits.grad, gradient, atol=1e-6)
    assert torch.allclose(logits, -0.1 * gradient, atol=1e-6)
