import torch
from torch.func import grad


class DropWeights(torch.autograd.Function):
    @staticmethod
    def forward(weight):
        kept = torch.rand_like(weight) < 0.5
        return weight * kept

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(torch.rand_like(output) < 0.5)

    @staticmethod
    def backward(ctx, grad_output):
        (kept,) = ctx.saved_tensors
        return grad_output * kept


def loss_fn(weight):
    thinned = DropWeights.apply(weight)
    return (thinned - 3).square().sum(), thinned


torch.manual_seed(0)
weight = torch.rand(32) + 1
weight_grad, thinned = grad(loss_fn, has_aux=True)(weight)
