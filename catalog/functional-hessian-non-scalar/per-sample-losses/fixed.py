import torch
from torch.autograd.functional import hessian

torch.manual_seed(0)
weight, batch, targets = torch.randn(3), torch.randn(5, 3), torch.randn(5)


def loss_fn(weight):
    return ((batch @ weight - targets) ** 2).mean()


curvature = hessian(loss_fn, weight)
