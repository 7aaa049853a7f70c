import torch


def check(script):
    assert script.weight.dtype == torch.bfloat16
    assert script.weight.grad is not None
    assert script.weight.grad.dtype == torch.float32
    assert torch.allclose(script.weight.grad, script.batches.sum(0))
