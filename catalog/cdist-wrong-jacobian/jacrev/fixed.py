import torch
from torch.func import jacrev

anchors = torch.tensor([[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]])


def distances(points):
    return (points.unsqueeze(-2) - anchors.unsqueeze(-3)).norm(p=2, dim=-1)


points = torch.tensor([[1.0, 1.0], [2.0, -1.0]])
jacobian = jacrev(distances)(points)
