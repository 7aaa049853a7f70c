import torch


def true_loss(script):
    predictions = script.model(torch.tensor(script.readings))[:, 0]
    return (predictions - torch.tensor(script.targets)).pow(2).sum()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)


def measure(script):
    (true,) = torch.autograd.grad(true_loss(script), script.model.weight)
    return {"gradient": script.model.weight.grad[0], "true": true[0]}
