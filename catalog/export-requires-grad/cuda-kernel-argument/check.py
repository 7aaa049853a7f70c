import torch


def check(script):
    assert script.weight.grad is not None
    assert script.interface["data"][0] == script.scores.data_ptr()
    assert torch.allclose(script.weight.grad, script.weight.new_tensor([1.0, 2.0, 3.0]))
