import torch


def true_loss(script):
    outputs = script.model.project(script.tokens) / (1 + (-script.model.gate_logits).exp())
    return (outputs - script.targets).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    gradient = script.model.gate_logits.grad
    return {"gate's gradient norm": None if gradient is None else gradient.norm().item()}
