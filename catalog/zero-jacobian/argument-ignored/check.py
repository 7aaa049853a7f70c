import torch


def closed_form(script):
    return script.batch / torch.cosh(script.batch @ script.weight)[:, None] ** 2


def check(script):
    assert torch.allclose(script.sensitivity, closed_form(script), atol=1e-5)


def measure(script):
    return {"norm": script.sensitivity.norm(), "true norm": closed_form(script).norm()}
