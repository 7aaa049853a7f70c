import torch


def true_loss(script):
    rows = [0, 1, 3, 4, 6, 7]
    return (script.model(script.inputs[rows]) - script.targets[rows]).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)


def measure(script):
    (true,) = torch.autograd.grad(true_loss(script), script.model.weight)
    return {
        "loss": script.loss.item(),
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true.norm().item(),
    }
