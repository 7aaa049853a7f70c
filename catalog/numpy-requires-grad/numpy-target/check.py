import torch


def true_gradients(script):
    """Each network is differentiated through its own loss alone."""
    advantages = script.returns - script.critic(script.states)
    log_probs = script.actor(script.states).log_softmax(1).gather(1, script.actions)
    actor = torch.autograd.grad(
        -(log_probs * advantages.detach()).mean(), list(script.actor.parameters())
    )
    return actor + torch.autograd.grad(advantages.pow(2).mean(), list(script.critic.parameters()))


def check(script):
    parameters = [*script.actor.parameters(), *script.critic.parameters()]
    for parameter, expected in zip(parameters, true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    return {
        "gradient of the critic's bias": script.critic.bias.grad.item(),
        "true gradient": true_gradients(script)[-1].item(),
    }
