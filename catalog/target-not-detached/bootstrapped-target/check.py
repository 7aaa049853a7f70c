import torch
import torch.nn.functional as F


def trained(script):
    return list(script.value.parameters())


def true_gradients(script):
    target = (script.rewards + 0.9 * script.value(script.next_states)).detach()
    loss = F.mse_loss(script.value(script.states), target)
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
