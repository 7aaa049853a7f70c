import torch


def true_gradient(script):
    """The last state is start * growth ** 5."""
    growth, start = script.growth.detach(), script.start
    return 2 * (start * growth**5 - script.observed) * 5 * start * growth**4


def check(script):
    assert script.growth.grad is not None
    assert torch.allclose(script.growth.grad, true_gradient(script), atol=1e-4)
    true_states = torch.stack([script.start * script.growth**t for t in range(6)])
    assert script.states.shape == true_states.shape
    assert torch.allclose(script.states, true_states, atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.growth.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
