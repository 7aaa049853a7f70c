import torch
import torch.nn.functional as F


def check(script):
    """The head is linear, so the score's gradient is its first row where the ReLU is on."""
    backbone, head, image = script.backbone, script.head, script.image.detach()
    hidden = F.linear(image, backbone.weight, backbone.bias).detach().relu()
    slope, first = head.weight.detach()[:1] * hidden.sign(), image.new_tensor([[1.0, 0.0]])
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], slope, atol=1e-6)
    for tensor, expected in [
        (backbone.weight, slope.t() @ image),
        (backbone.bias, slope[0]),
        (head.weight, first.t() @ hidden),
        (head.bias, first[0]),
    ]:
        assert tensor.grad is None or torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {"gradients captured": len(script.gradients)}
