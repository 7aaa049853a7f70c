import torch


def check(script):
    """The closed form for a linear head under a mean squared error."""
    backbone, head = script.backbone, script.head
    features = (script.inputs @ backbone.weight.t() + backbone.bias).tanh()
    slope = 2 * (features @ head.weight.detach().t() + head.bias.detach() - script.targets) / 8
    for tensor, expected in [
        (head.weight, slope.t() @ features),
        (head.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert backbone.weight.grad is None and backbone.bias.grad is None
