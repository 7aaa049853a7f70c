import copy

import torch


def error(script):
    model, x = copy.deepcopy(script.model).double(), script.point.double()
    steps = 1e-4 * torch.eye(2).double()
    a, b = steps[:, None], steps[None, :]
    differences = model(x + a + b) - model(x + a - b) - model(x - a + b) + model(x - a - b)
    expected = differences.squeeze(-1) / 4e-8
    return ((script.curvature[0].double() - expected).norm() / expected.norm()).detach()


def check(script):
    assert error(script) < 1e-3


def measure(script):
    return {"relative error": error(script)}
