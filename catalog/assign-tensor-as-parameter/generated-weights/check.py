import torch


def true_loss(script):
    windows = torch.nn.functional.pad(script.inputs, (1, 1)).unfold(2, 3, 2)
    return (windows @ script.hypernetwork(script.task).view(3) + script.layer.bias).pow(2).mean()


def check(script):
    parameters = [*script.hypernetwork.parameters(), script.layer.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert script.layer.weight.grad is None


def measure(script):
    gradient = script.hypernetwork.weight.grad
    return {"hypernetwork's gradient norm": None if gradient is None else gradient.norm().item()}
