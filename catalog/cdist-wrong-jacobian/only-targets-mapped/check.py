import torch


def error(script):
    points, anchors = script.points.double(), script.anchors.double()

    def losses(points):
        return (torch.cdist(points, anchors) - script.measurements.double()).pow(2).sum((1, 2))

    steps = 1e-6 * torch.eye(4).double().view(4, 2, 2)
    columns = [(losses(points + step) - losses(points - step)) / 2e-6 for step in steps]
    return (script.gradients.double() - torch.stack(columns, dim=-1).view(5, 2, 2)).abs().max()


def check(script):
    assert error(script) < 1e-4


def measure(script):
    return {"largest error": error(script)}
