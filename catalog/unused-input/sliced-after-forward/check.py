import torch


def expected(script):
    u = script.model(script.points)[:, 0]
    return (1 - u**2) * script.model[0].weight[0, 1]


def check(script):
    assert getattr(script, "du_dt", None) is not None
    assert script.du_dt.shape == expected(script).shape
    assert torch.allclose(script.du_dt, expected(script), atol=1e-5)


def measure(script):
    found = script.du_dt
    return {
        "derivative norm": None if found is None else found.norm().item(),
        "true norm": expected(script).norm().item(),
    }
