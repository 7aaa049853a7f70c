import torch


def check(script):
    x, y = script.points.unbind(1)
    a, b = 2 + x**2, 2 + y**2
    det = a * b - 1
    xx = 2 * y + 2 * b / det - (2 * x * b / det) ** 2
    xy = 2 * x - 4 * x * y / det**2
    yy = 6 * y + 2 * a / det - (2 * y * a / det) ** 2
    expected = torch.stack([xx, xy, xy, yy], dim=1).reshape(-1, 2, 2)
    assert script.curvature.shape == expected.shape
    assert torch.allclose(script.curvature, expected, atol=1e-5)


def measure(script):
    return {"elements in the result": script.curvature.numel()}
