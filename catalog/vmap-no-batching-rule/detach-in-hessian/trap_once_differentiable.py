import torch
from torch.autograd.function import once_differentiable
from torch.autograd.functional import hessian


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x**3

    @staticmethod
    @once_differentiable
    def backward(ctx, grad_output):
        (x,) = ctx.saved_tensors
        return 3 * x**2 * grad_output


def energy(strain):
    return (strain * Cube.apply(strain)).sum()


strain = torch.tensor([0.5, 1.0, 2.0])
stiffness = hessian(energy, strain, vectorize=True)
