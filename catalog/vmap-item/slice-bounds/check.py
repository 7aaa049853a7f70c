import torch


def check(script):
    assert script.signals.grad is not None
    expected = torch.zeros_like(script.signals)
    for row, start in enumerate(script.starts.tolist()):
        expected[row, start : start + 3] = 2 * script.signals[row, start : start + 3]
    assert torch.allclose(script.signals.grad, expected, atol=1e-5)
