import torch
from torch.autograd import gradcheck


def cube(points):
    wide = points.to(torch.promote_types(points.dtype, torch.float32))
    return (wide**3).to(points.dtype)


points = torch.tensor([0.5, 1.0, -2.0], dtype=torch.float64, requires_grad=True)
passed = gradcheck(cube, (points,))
cube(points).sum().backward()
