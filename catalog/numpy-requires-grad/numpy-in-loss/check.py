import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    error = script.model(script.inputs) - script.targets
    loss = ((error.exp() + (-error).exp()) / 2).log().mean() + 0.01 * (script.model.weight**2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert torch.allclose(script.loss, loss, atol=1e-5)


def true_gradient(script):
    with torch.no_grad():
        slope = torch.tanh(script.model(script.inputs) - script.targets)
        return slope.t() @ script.inputs / len(slope) + 0.02 * script.model.weight


def measure(script):
    return {
        "loss": script.loss.item(),
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
