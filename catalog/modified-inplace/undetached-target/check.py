import torch
from torch import nn


def descend(network, loss):
    gradients = torch.autograd.grad(loss, list(network.parameters()))
    for parameter, gradient in zip(network.parameters(), gradients):
        parameter.data, parameter.grad = parameter.data - 0.5 * gradient, gradient


def true_policy(script):
    """From the same first weights, with the first probabilities as constants."""
    torch.manual_seed(0)
    policy = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 3), nn.Softmax(1))
    with torch.no_grad():
        weights = script.advantages / policy(script.states).gather(1, script.actions)
    for epoch in range(3):
        descend(policy, -(weights * policy(script.states).gather(1, script.actions)).mean())
    return policy


def check(script):
    for found, true in zip(script.policy.parameters(), true_policy(script).parameters()):
        assert found.grad is not None and torch.allclose(found.grad, true.grad, atol=1e-5)
        assert torch.allclose(found, true, atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.policy[0].weight.grad.norm().item(),
        "true norm": true_policy(script)[0].weight.grad.norm().item(),
    }
