import torch
import torch.nn.functional as F


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    """The recurrence written out. The tolerance allows for cuDNN's TF32 arithmetic."""
    _, norm, rnn = script.model
    normalised = F.batch_norm(script.sequences, None, None, norm.weight, norm.bias, training=True)
    hidden, loss = script.sequences.new_zeros(5, 3), 0
    for step in normalised.unbind(dim=1):
        mixed = step @ rnn.weight_ih_l0.t() + hidden @ rnn.weight_hh_l0.t()
        hidden = torch.tanh(mixed + rnn.bias_ih_l0 + rnn.bias_hh_l0)
        loss = loss + (hidden**2).mean() / 4
    return torch.autograd.grad(loss, trained(script))


def check(script):
    # Its stored statistics, 0 and 1, leave the sequences as they are.
    assert script.frozen.running_mean.abs().max() == 0, "the frozen layer has changed"
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=2e-3)
