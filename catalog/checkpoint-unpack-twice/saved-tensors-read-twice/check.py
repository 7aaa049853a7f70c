import torch


def check(script):
    """The derivatives of (values * gates) ** 2, by hand."""
    values, gates = script.values.detach(), script.gates.detach()
    for tensor, expected in [
        (script.values, 2 * values * gates**2),
        (script.gates, 2 * values**2 * gates),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
