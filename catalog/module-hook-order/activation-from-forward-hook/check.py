import torch


def check(script):
    """The derivative of tanh, in the hook and in `.grad`."""
    expected = 1 / torch.cosh(script.image.detach()) ** 2
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], expected, atol=1e-6)
    assert script.image.grad is not None
    assert torch.allclose(script.image.grad, expected, atol=1e-5)
