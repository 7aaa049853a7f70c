import torch


def check(script):
    assert torch.allclose(script.slope, torch.tensor([3.0, 12.0]))
    assert len(script.seen) == 1 and script.seen[0] is not None
    assert torch.allclose(script.seen[0], torch.tensor([3.0, 12.0]))
