import torch


def check(script):
    parameters = list(script.hypernetwork.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (script.inputs @ script.hypernetwork(script.task).t()).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.layer.weight.grad is None


def measure(script):
    gradient = script.hypernetwork.weight.grad
    return {"hypernetwork's gradient norm": None if gradient is None else gradient.norm().item()}
