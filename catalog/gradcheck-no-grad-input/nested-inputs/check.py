import torch


def check(script):
    assert script.passed
    # The gradient of each factor is the other one.
    for tensor, expected in ((script.image, [-2.0, 3.0]), (script.text, [0.5, 1.0])):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, tensor.new_tensor(expected))
