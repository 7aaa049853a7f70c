import torch
from torch.func import jacrev


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x**3

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs)

    @staticmethod
    def vmap(info, in_dims, x):
        return Cube.apply(x), in_dims[0]

    @staticmethod
    def backward(ctx, grad_output):
        (x,) = ctx.saved_tensors
        return 3 * x**2 * grad_output


def energy(strain):
    return (strain * Cube.apply(strain)).sum()


strain = torch.tensor([0.5, 1.0, 2.0])
stiffness = jacrev(jacrev(energy))(strain)
