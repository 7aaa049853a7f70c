import torch


def check(script):
    parameters = list(script.classifier.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.classifier(script.backbone(script.image))[0, 2]
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.features.grad is not None
    assert torch.allclose(script.features.grad[0], script.classifier.weight[2], atol=1e-6)
    assert all(parameter.grad is None for parameter in script.backbone.parameters())


def measure(script):
    gradient = script.features.grad
    return {"features' gradient norm": None if gradient is None else gradient.norm().item()}
