import torch


def check(script):
    # The squared differences in height along the edges 2-0, 0-1 and 1-2.
    assert torch.allclose(script.edge_weights.grad, torch.tensor([9.0, 1.0, 4.0]))
