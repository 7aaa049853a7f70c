import torch


def check(script):
    assert script.images.grad is not None
    expected = torch.zeros_like(script.images)
    for row, (top, left) in enumerate(zip(script.tops.tolist(), script.lefts.tolist())):
        window = (row, slice(top, top + 3), slice(left, left + 3))
        expected[window] = 2 * script.images[window]
    assert torch.allclose(script.images.grad, expected, atol=1e-5)


def measure(script):
    return {"pixels with a gradient": int((script.images.grad != 0).sum())}
