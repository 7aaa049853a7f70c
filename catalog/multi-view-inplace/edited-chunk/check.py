import torch


def true_loss(script):
    outputs = script.policy(script.states)
    return (outputs[:, :2] + outputs[:, 2:].clamp(-5, 0.5).exp() * script.noise).sum()


def check(script):
    parameters = list(script.policy.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)
