import torch


def check(script):
    state, slope = script.start, torch.ones_like(script.start)
    for _ in range(3):
        slope = slope * (1 + 0.1 * torch.cos(state))
        state = state + 0.1 * torch.sin(state)
    assert torch.allclose(script.sensitivity, torch.diag(slope), atol=1e-5)
