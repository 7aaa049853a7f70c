import torch
from torch.autograd.functional import hessian


def potential(points):
    x, y = points.unbind(-1)
    covariance = torch.diag_embed(1 + points**2) + 1
    return x**2 * y + y**3 + torch.logdet(covariance)


torch.manual_seed(0)
points = torch.randn(20, 2)
curvature = torch.stack([hessian(lambda x: potential(x.unsqueeze(0)), point) for point in points])
