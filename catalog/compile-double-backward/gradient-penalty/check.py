import torch


def true_gradients(script):
    weight, real = (t.detach().clone().requires_grad_() for t in (script.weight, script.real))
    scores = torch.tanh(real @ weight)
    slope = (1 - scores**2)[:, None] * weight
    return torch.autograd.grad(10 * (slope**2).sum() - scores.sum(), (weight, real))


def check(script):
    for tensor, expected in zip((script.weight, script.real), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-3)


def measure(script):
    return {
        "weight gradient norm": script.weight.grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
