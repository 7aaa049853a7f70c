import torch


def check(script):
    parameters = [*script.adapter.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.head(script.backbone(script.adapter(script.inputs))).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.backbone.parameters())


def measure(script):
    gradient = script.adapter.weight.grad
    return {"adapter's gradient norm": None if gradient is None else gradient.norm().item()}
