import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    penalty = script.model.weight.abs().sum() + script.model.bias.abs().sum()
    loss = (script.model(script.inputs) - script.targets).pow(2).mean() + 0.5 * penalty
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


@torch.no_grad()
def closed_form(script):
    residual = script.model(script.inputs) - script.targets
    from_data = 2 * residual.t() @ script.inputs / len(residual)
    return from_data + 0.5 * script.model.weight.sign()


def measure(script):
    return {
        "loss": script.loss.item(),
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }
