import torch
from torch.func import jacrev

anchors = torch.tensor([[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]])


def distances(points):
    return torch.cdist(points, anchors)


points = torch.tensor([[1.0, 1.0], [2.0, -1.0]])
jacobian = jacrev(distances, chunk_size=1)(points)
