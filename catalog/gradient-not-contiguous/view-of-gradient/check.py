import torch


def check(script):
    assert script.tokens.grad is not None
    expected = torch.einsum("tbc,c->btc", script.probe, script.scales)
    assert torch.allclose(script.tokens.grad, expected, atol=1e-5)
