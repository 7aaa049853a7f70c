import torch


def trained(script):
    learnt = [script.first_state] if hasattr(script, "first_state") else []
    return [*script.rnn.parameters(), *learnt]


def true_gradients(script):
    """All sequences side by side, in one batch."""
    start = torch.zeros(1, 12, 3) + getattr(script, "first_state", 0)
    outputs, _ = script.rnn(torch.cat(list(script.batches), dim=1), start)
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
