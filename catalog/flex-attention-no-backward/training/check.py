import torch
from torch import nn


def check(script):
    torch.manual_seed(0)
    project, head = nn.Linear(16, 48), nn.Linear(16, 1)
    query, key, value = project(script.hidden).chunk(3, dim=-1)
    distances = torch.tensor([[abs(row - column) for column in range(8)] for row in range(8)])
    future = torch.full((8, 8), float("-inf")).triu(1)
    output = head((query @ key.transpose(-1, -2) / 2 - distances + future).softmax(dim=-1) @ value)
    output.square().mean().backward()
    for layer, twin in ((script.project, project), (script.head, head)):
        for parameter, expected in zip(layer.parameters(), twin.parameters()):
            assert parameter.grad is not None
            assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)
