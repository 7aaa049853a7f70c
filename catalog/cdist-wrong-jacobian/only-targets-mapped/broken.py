import torch
from torch.func import grad, vmap

torch.manual_seed(0)
anchors = torch.tensor([[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]])


def loss_fn(points, measured):
    distances = torch.cdist(points, anchors)  # <- at fault
    return (distances - measured).pow(2).sum()


points, measurements = torch.tensor([[1.0, 1.0], [2.0, -1.0]]), 4 * torch.rand(5, 2, 3)
gradients = vmap(grad(loss_fn), in_dims=(None, 0))(points, measurements)
