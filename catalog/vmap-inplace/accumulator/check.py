import torch


def check(script):
    assert script.messages.grad is not None
    same_receiver = (script.receivers[:, None] == script.receivers).float()
    expected = 2 * script.messages @ same_receiver
    assert torch.allclose(script.messages.grad, expected, atol=1e-5)
