import torch
from torch.autograd import gradcheck


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(ctx, points):
        ctx.save_for_backward(points)
        return points**3

    @staticmethod
    def backward(ctx, grad_output):
        (points,) = ctx.saved_tensors
        kernel = torch.ops.aten.mul  # stands in for a compiled backward
        return kernel(grad_output, 3 * points**2)


points = torch.tensor([0.5, 1.0, -2.0], dtype=torch.float64, requires_grad=True)
passed = gradcheck(Cube.apply, (points,))
Cube.apply(points).sum().backward()
