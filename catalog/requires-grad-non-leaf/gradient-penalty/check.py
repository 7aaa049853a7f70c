import torch


def check(script):
    assert all(parameter.grad is None for parameter in script.generator.parameters())
    critic, parameters = script.critic, list(script.critic.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    fake = script.generator(script.noise).detach()
    hidden = critic[0](script.share * script.real + (1 - script.share) * fake).tanh()
    slope = ((1 - hidden**2) * critic[2].weight) @ critic[0].weight
    penalty = (slope.norm(dim=1) - 1).pow(2).mean()
    loss = critic(fake).mean() - critic(script.real).mean() + 10 * penalty
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)


def measure(script):
    gradient = script.generator.weight.grad
    return {"generator's gradient norm": None if gradient is None else gradient.norm().item()}
