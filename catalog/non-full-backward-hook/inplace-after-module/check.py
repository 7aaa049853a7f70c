import torch


def check(script):
    """The ReLU lets a gradient of 1 through wherever the layer's output is positive."""
    layer, image = script.model[0], script.image.detach()
    slope = (image @ layer.weight.t() + layer.bias > 0).float()
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], slope)
    for tensor, expected in [
        (script.image, slope @ layer.weight),
        (layer.weight, slope.view(10, 4).t() @ image.view(10, 3)),
        (layer.bias, slope.view(10, 4).sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {"gradients captured": len(script.gradients)}
