import torch


def tensors(script):
    return [*script.critic.parameters(), script.sequences]


def true_gradients(script):
    """The recurrence written out."""
    copies = [tensor.detach().clone().requires_grad_() for tensor in tensors(script)]
    weight_ih, weight_hh, bias_ih, bias_hh, sequences = copies
    hidden, score = sequences.new_zeros(4, 3), 0
    for step in sequences:
        hidden = torch.tanh(step @ weight_ih.t() + bias_ih + hidden @ weight_hh.t() + bias_hh)
        score = score + hidden.sum()
    (slope,) = torch.autograd.grad(score, sequences, create_graph=True)
    return torch.autograd.grad(score + (slope**2).sum(), copies)


def check(script):
    for tensor, expected in zip(tensors(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-2)


def measure(script):
    grad = script.critic.weight_ih_l0.grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
