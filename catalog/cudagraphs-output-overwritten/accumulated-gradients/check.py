import torch


def check(script):
    inputs, weight = torch.cat(script.batches), script.model.weight
    assert weight.grad is not None
    assert torch.allclose(weight.grad, 2 * weight @ inputs.t() @ inputs, atol=1e-3)
