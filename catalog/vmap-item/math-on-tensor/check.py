import torch


def check(script):
    assert torch.allclose(script.slopes, 0.5 * torch.expm1(script.log_variances), atol=1e-5)
