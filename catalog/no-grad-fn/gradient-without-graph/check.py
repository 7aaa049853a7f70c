import torch


def true_gradients(script):
    """With the second derivative of the sine written out."""
    frequency, time = script.frequency, script.time
    loss = (((9 - frequency**2) * torch.sin(frequency * time)) ** 2).mean()
    return torch.autograd.grad(loss, [frequency, time])


def check(script):
    for tensor, expected in zip([script.frequency, script.time], true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)


def measure(script):
    return {"gradient": script.frequency.grad.item(), "true": true_gradients(script)[0].item()}
