import torch


def check(script):
    assert script.row.grad is not None
    # The rising part adds up to row[3] - row[1]; the flat step adds nothing.
    assert torch.allclose(script.row.grad, torch.tensor([0.0, -1.0, 0.0, 1.0]))
