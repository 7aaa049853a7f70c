import torch


def closed_form(script):
    # A linear critic's slope is its weight, wherever it is taken.
    weight = script.critic.weight.detach()
    from_penalty = 20 * (weight.norm() - 1) * weight / weight.norm()
    return script.fake.mean(0) - script.real.mean(0) + from_penalty


def check(script):
    weight, bias = script.critic.weight, script.critic.bias
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, closed_form(script), atol=1e-4)
    # The bias cancels between the real and the fake scores, and no slope depends on it.
    assert bias.grad.abs().max() < 1e-5


def measure(script):
    return {
        "gradient norm": script.critic.weight.grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }
