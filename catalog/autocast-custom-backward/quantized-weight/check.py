import torch


def check(script):
    """The closed form from the same seed; the tolerance allows for 8 bits and half precision."""
    torch.manual_seed(0)
    inputs, weight = torch.randn(8, 4), torch.randn(2, 4)
    expected = 2 * inputs @ weight.t() @ weight / 16
    assert script.outputs.element_size() == 2, "mixed precision is off"
    assert script.inputs.grad is not None
    assert torch.dist(script.inputs.grad, expected) < 0.03 * expected.norm()
