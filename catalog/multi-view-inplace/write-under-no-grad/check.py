import torch


def check(script):
    """The gradient at the rounded codes reaches the encoder unchanged."""
    encoder = script.encoder
    at_codes = 2 * (encoder(script.inputs).detach().round() - script.target)
    assert encoder.weight.grad is not None
    assert torch.allclose(encoder.weight.grad, at_codes.t() @ script.inputs, atol=1e-4)
    assert torch.allclose(encoder.bias.grad, at_codes.sum(0), atol=1e-4)
