import torch
from torch import nn


def trained_twins(script):
    """Four epochs of PPO from the same seed, where a clipped sample simply does not count."""
    torch.manual_seed(0)
    policy, critic = nn.Linear(4, 3), nn.Linear(4, 1)
    parameters = [*policy.parameters(), *critic.parameters()]
    optimizer = torch.optim.SGD(parameters, lr=0.3)
    first = policy(script.states).softmax(dim=1).detach()
    advantages = (script.returns - critic(script.states)).detach()
    for _ in range(4):
        ratio = (policy(script.states).softmax(dim=1) / first).gather(1, script.actions)
        counts = ((ratio - 1) * advantages.sign() < 0.2).float()
        errors = (critic(script.states) - script.returns) ** 2
        optimizer.zero_grad()
        (errors - counts * ratio * advantages).mean().backward()
        optimizer.step()
    return parameters


def check(script):
    parameters = [*script.policy.parameters(), *script.critic.parameters()]
    for parameter, expected in zip(parameters, trained_twins(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-4)
        assert torch.allclose(parameter, expected, atol=1e-4)


def measure(script):
    policy, _, critic, _ = trained_twins(script)
    return {
        "policy gradient norm": round(script.policy.weight.grad.norm().item(), 4),
        "true policy norm": policy.grad.norm().item(),
        "distance from the true critic": round((script.critic.weight - critic).norm().item(), 4),
    }
