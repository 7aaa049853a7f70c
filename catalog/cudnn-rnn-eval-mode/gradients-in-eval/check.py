import torch


def trained(script):
    return [script.sequence, *script.model.parameters()]


def true_gradients(script):
    """The recurrence written out, without dropout."""
    rnn, hidden, loss = script.model[1], script.sequence.new_zeros(1, 3), 0
    for step in script.sequence:
        mixed = step @ rnn.weight_ih_l0.t() + hidden @ rnn.weight_hh_l0.t()
        hidden = torch.tanh(mixed + rnn.bias_ih_l0 + rnn.bias_hh_l0)
        loss = loss + hidden.sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-3)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "input gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }
