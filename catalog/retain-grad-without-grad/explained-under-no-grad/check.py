import torch


def check(script):
    parameters = [*script.backbone.parameters(), *script.classifier.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.classifier(script.backbone(script.image)).pow(2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.importance is not None
    assert torch.allclose(script.importance[0], script.classifier.weight[2], atol=1e-6)
