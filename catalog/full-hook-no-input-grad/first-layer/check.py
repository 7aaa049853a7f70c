import torch
import torch.nn.functional as F


def check(script):
    """The second layer's weights are the slopes in the first layer's outputs."""
    first, second = script.model
    slope, hidden = second.weight.detach(), F.linear(script.inputs, first.weight, first.bias)
    assert len(script.seen) == 1
    assert torch.allclose(script.seen[0], slope, atol=1e-6)
    for tensor, expected in [
        (first.weight, slope.t() @ script.inputs),
        (first.bias, slope[0]),
        (second.weight, hidden),
        (second.bias, slope.new_ones(1)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
