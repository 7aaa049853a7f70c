import torch


def check(script):
    # Twice the activations [1, 0, 3].
    expected = torch.tensor([2.0, 0.0, 6.0])
    assert len(script.gradients) == 1 and script.features.grad is not None
    assert torch.allclose(script.gradients[0], expected)
    assert torch.allclose(script.features.grad, expected)
