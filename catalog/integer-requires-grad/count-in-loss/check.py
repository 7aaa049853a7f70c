import torch


def check(script):
    """The chain rule by hand, with each gate given the slope of its sigmoid."""
    soft = script.scores.detach().sigmoid()
    gates = (soft > 0.5).float()
    from_error = 2 * ((gates * script.features).sum() - 1) * script.features
    from_count = 2 * (gates.sum() - 2)
    expected = (from_error + from_count) * soft * (1 - soft)
    assert script.scores.grad is not None
    assert torch.allclose(script.scores.grad, expected, atol=1e-5)
