import torch


def error(script):
    points, anchors = script.points.double(), script.anchors.double()
    steps = 1e-6 * torch.eye(4).double().view(4, 2, 2)
    columns = [torch.cdist(points + s, anchors) - torch.cdist(points - s, anchors) for s in steps]
    expected = torch.stack(columns, dim=-1).view(2, 3, 2, 2) / 2e-6
    return (script.jacobian.double() - expected).abs().max()


def check(script):
    assert error(script) < 1e-5


def measure(script):
    return {"largest error": error(script)}
