import torch


def check(script):
    by_position = 1 + 0.1 * script.velocities * script.positions.cos()
    by_velocity = 0.1 * script.positions.sin()
    assert torch.allclose(script.by_position, torch.diag_embed(by_position), atol=1e-5)
    assert torch.allclose(script.by_velocity, torch.diag_embed(by_velocity), atol=1e-5)
