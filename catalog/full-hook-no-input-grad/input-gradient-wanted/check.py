import torch


def check(script):
    """The hook drops the second score's negative gradient, for the image only."""
    layer, image = script.layer, script.image.detach()
    slope = image.new_tensor([[1.0, -1.0]])
    for tensor, expected in [
        (script.image, layer.weight[:1]),
        (layer.weight, slope.t() @ image),
        (layer.bias, slope[0]),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
