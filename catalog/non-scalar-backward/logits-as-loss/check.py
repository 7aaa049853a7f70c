import torch
from torch import nn


def check(script):
    """`Trainer` clears `.grad`, but its one step of SGD has a rate of 1."""
    torch.manual_seed(0)
    twin = nn.Linear(4, 3)
    error = (twin(script.features).softmax(dim=1) - torch.eye(3)[script.classes]) / 8
    head = script.model.head
    assert torch.allclose(twin.weight - head.weight, error.t() @ script.features, atol=1e-5)
    assert torch.allclose(twin.bias - head.bias, error.sum(dim=0), atol=1e-5)
