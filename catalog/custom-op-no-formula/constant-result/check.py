import torch


def check(script):
    assert script.logits.grad is not None
    # With constant targets, the slope of the cross-entropy is probabilities minus targets.
    logits = script.logits.detach()
    expected = logits.softmax(dim=0) - (2 * logits).softmax(dim=0)
    assert torch.allclose(script.logits.grad, expected, atol=1e-5)
