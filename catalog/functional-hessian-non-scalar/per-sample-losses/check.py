import torch


def check(script):
    expected = 2 * script.batch.t() @ script.batch / len(script.batch)
    assert torch.allclose(script.curvature, expected, atol=1e-4)
