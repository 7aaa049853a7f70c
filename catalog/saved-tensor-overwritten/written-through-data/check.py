import torch


def true_loss(script):
    return (script.model(script.inputs).sigmoid() - script.labels).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    right = (script.model(script.inputs) > 0).float() == script.labels
    assert torch.allclose(script.accuracy, right.float().mean())


def measure(script):
    (true,) = torch.autograd.grad(true_loss(script), script.model.weight)
    return {
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true.norm().item(),
    }
