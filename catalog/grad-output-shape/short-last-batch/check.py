import torch


def trained(script):
    return list(script.critic.parameters())


def true_gradients(script):
    loss = -script.critic(script.samples).sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    # Each sample that was scored adds its weight, -1, to the bias's gradient.
    return {"bias gradient": script.critic.bias.grad.item(), "true": -len(script.samples)}
