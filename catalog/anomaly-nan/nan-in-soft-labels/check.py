import torch


@torch.no_grad()
def check(script):
    """The gradient is softmax minus target, averaged over the three samples that have votes."""
    expected = (script.logits.softmax(dim=1) - script.votes / 4) / 3
    expected[1] = 0
    assert script.logits.grad is not None
    assert torch.allclose(script.logits.grad, expected, atol=1e-5)
