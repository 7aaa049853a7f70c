import torch


def check(script):
    """The loss trains the backbone through the features, and the target is a constant."""
    backbone, head = script.backbone, script.head
    features = backbone(script.image)
    loss = ((head(features) - backbone(script.other_view).detach()) ** 2).mean()
    parameters = [*backbone.parameters(), *head.parameters()]
    slope, *slopes = torch.autograd.grad(loss, [features, *parameters])
    assert len(script.gradients) == 1
    assert torch.allclose(script.gradients[0], slope, atol=1e-6)
    for parameter, expected in zip(parameters, slopes):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    grad = script.backbone.weight.grad
    return {"backbone's gradient norm": 0.0 if grad is None else grad.norm().item()}
