import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    project, head = nn.Linear(16, 48), nn.Linear(16, 1)
    query, key, value = project(script.hidden).chunk(3, dim=-1)
    distances = torch.tensor([[abs(row - column) for column in range(8)] for row in range(8)])
    output = head((query @ key.transpose(-1, -2) / 4 - distances).softmax(dim=-1) @ value)
    assert torch.allclose(script.predictions, output, atol=1e-5)
