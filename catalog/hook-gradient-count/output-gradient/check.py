import torch


def check(script):
    """The output's gradient of five is clipped to one, and then goes back through the layer."""
    layer, inputs = script.layer, script.inputs.detach()
    slope = torch.ones_like(inputs)
    for tensor, expected in [
        (script.inputs, slope @ layer.weight.detach()),
        (layer.weight, slope.t() @ inputs),
        (layer.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
