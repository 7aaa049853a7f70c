import torch


def check(script):
    assert script.passed
    log_std = script.log_std.detach()
    torch.manual_seed(0)
    noise = torch.randn_like(log_std)
    assert script.log_std.grad is not None
    assert torch.allclose(script.log_std.grad, noise * log_std.exp())
