import torch
from torch.func import hessian, vmap


def potential(points):
    x, y = points.unbind(-1)
    covariance = torch.diag_embed(1 + points**2) + 1
    return x**2 * y + y**3 + torch.logdet(covariance)


torch.manual_seed(0)
points = torch.randn(20, 2)
curvature = vmap(hessian(potential))(points)
