import torch


def check(script):
    # The force of a spring is -stiffness * position.
    residuals = -script.stiffness * script.positions - script.measured
    assert script.stiffness.grad is not None and script.positions.grad is not None
    assert torch.allclose(script.positions.grad, -2 * residuals * script.stiffness, atol=1e-4)
    expected = -2 * residuals @ script.positions
    assert torch.allclose(script.stiffness.grad, expected, atol=1e-4)
