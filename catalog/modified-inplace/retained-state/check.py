import torch


def trained_by_hand(stream):
    weight, before = torch.eye(16), torch.zeros(8, 16)
    for frame, next_frame in zip(stream[:-1], stream[1:]):
        after = torch.tanh(before @ weight.t() + frame)
        slope = 2 * (after - next_frame) / after.numel() * (1 - after**2)
        gradient = slope.t() @ before
        weight, before = weight - 0.5 * gradient, after
    return weight, gradient


def check(script):
    found, (weight, gradient) = script.recurrence.weight, trained_by_hand(script.stream)
    assert torch.allclose(found, weight, atol=1e-5)
    assert found.grad is not None and torch.allclose(found.grad, gradient, atol=1e-5)


def measure(script):
    return {
        "distance the weight moved": (script.recurrence.weight - torch.eye(16)).norm().item(),
        "true distance": (trained_by_hand(script.stream)[0] - torch.eye(16)).norm().item(),
    }
