import torch


def closed_form(script):
    return 2 * script.batch.t() @ script.batch @ script.weight.round()


def check(script):
    assert torch.allclose(script.gradient, closed_form(script), atol=1e-4)


def measure(script):
    return {"gradient": script.gradient, "intended": closed_form(script)}
