import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    expected = torch.cat([nn.Embedding(5, 3).weight[:3], torch.full((2, 3), 0.5)])
    assert torch.allclose(script.vectors, expected)
    assert script.embedding.weight.is_leaf and script.embedding.weight.requires_grad
