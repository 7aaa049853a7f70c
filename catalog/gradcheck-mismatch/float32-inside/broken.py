import torch
from torch.autograd import gradcheck


def cube(points):
    wide = points.float()  # <- at fault
    return (wide**3).to(points.dtype)


points = torch.tensor([0.5, 1.0, -2.0], dtype=torch.float64, requires_grad=True)
passed = gradcheck(cube, (points,))
cube(points).sum().backward()
