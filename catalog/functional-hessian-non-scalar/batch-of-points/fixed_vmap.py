import torch
from torch.func import hessian, vmap


def potential(points):
    x, y = points.unbind(-1)
    return x**2 * y + y**3


torch.manual_seed(0)
points = torch.randn(20, 2)
curvature = vmap(hessian(potential))(points)
