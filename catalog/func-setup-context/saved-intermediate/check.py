import torch


def check(script):
    # No weight is zero, so the output shows which ones the forward pass kept.
    kept = script.thinned != 0
    assert kept.any() and not kept.all()
    assert torch.allclose(script.thinned, script.weight * kept)
    assert torch.allclose(script.weight_grad, 2 * (script.weight - 3) * kept, atol=1e-5)
