import torch
import torch.nn.functional as F


def check(script):
    """The head is linear, so the score's gradient at the features is its first row."""
    backbone, head, image = script.backbone, script.head, script.image.detach()
    slope, first = head.weight.detach()[:1], image.new_tensor([[1.0, 0.0]])
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], slope, atol=1e-6)
    for tensor, expected in [
        (backbone.weight, slope.t() @ image),
        (backbone.bias, slope[0]),
        (head.weight, first.t() @ F.linear(image, backbone.weight, backbone.bias)),
        (head.bias, first[0]),
    ]:
        assert tensor.grad is None or torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {"gradients captured": len(script.gradients)}
