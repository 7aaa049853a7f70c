import torch


def check(script):
    (gain,) = script.optimizer.param_groups[0]["params"]
    assert gain.grad is not None
    assert torch.allclose(gain.grad, torch.tensor([1.0, 2.0, 3.0]))
