import torch


def closed_form(script):
    weight = script.weight.detach()
    return weight / torch.cosh(weight @ script.sample)[:, None] ** 2


def check(script):
    assert torch.allclose(script.sensitivity, closed_form(script), atol=1e-5)


def measure(script):
    return {"norm": script.sensitivity.norm(), "true norm": closed_form(script).norm()}
