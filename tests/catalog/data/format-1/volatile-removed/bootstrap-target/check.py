import torch


def true_gradient(script):
    weight = script.value.weight.detach().t()
    error = (script.states - 0.9 * script.next_states) @ weight - script.rewards
    return 2 / 16 * error.t() @ script.states


def check(script):
    assert torch.allclose(script.value.weight.grad, true_gradient(script), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.value.weight.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }
