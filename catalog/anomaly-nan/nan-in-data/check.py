import torch


def true_loss(script):
    predictions = script.model(script.features[[0, 2, 3]])[:, 0]
    return (predictions - torch.tensor([4.0, 5.0, 3.0])).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)


def measure(script):
    (true,) = torch.autograd.grad(true_loss(script), script.model.weight)
    found = script.model.weight.grad
    return {"weight gradient norm": found.norm().item(), "true norm": true.norm().item()}
