import torch


def check(script):
    """The input's gradient is the sum of the weight's rows, clamped. The others are unchanged."""
    layer, inputs = script.layer, script.inputs.detach()
    slope = inputs.new_ones(len(inputs), 2)
    for tensor, expected in [
        (script.inputs, (slope @ layer.weight.detach()).clamp(min=0)),
        (layer.weight, slope.t() @ inputs),
        (layer.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {"negative gradient entries": int((script.inputs.grad < 0).sum())}
