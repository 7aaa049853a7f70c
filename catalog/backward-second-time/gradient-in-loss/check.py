import torch


def trained(script):
    return [*script.critic.parameters(), script.images]


def true_gradients(script):
    """With the slopes written out, so that one backward pass is enough."""
    scores = script.critic(script.images)
    slopes = (1 - scores**2) * script.critic[0].weight
    loss = ((slopes**2).sum() - scores.sum()) / len(scores)
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "critic gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
