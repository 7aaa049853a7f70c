import torch


def trained(script):
    return list(script.rnn.parameters())


def true_gradients(script):
    """All sequences side by side, in one batch."""
    outputs, _ = script.rnn(torch.cat(list(script.batches), dim=1))
    loss = len(script.batches) * (outputs**2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-3)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
