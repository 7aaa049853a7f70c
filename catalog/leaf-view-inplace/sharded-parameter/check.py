import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    expected = nn.Embedding(4, 3).weight.detach()
    expected[0] = 0
    assert torch.equal(script.table, expected)
