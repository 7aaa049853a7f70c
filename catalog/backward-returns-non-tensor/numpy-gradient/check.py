import torch


def check(script):
    assert script.phase.grad is not None
    phase = script.phase.detach().double()
    slope = ((phase + 1e-6).sin() - (phase - 1e-6).sin()) / 2e-6
    assert torch.allclose(script.phase.grad.double(), slope, atol=1e-5)
