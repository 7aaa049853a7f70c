import numpy as np
import torch
from torch.func import grad, vmap


def take(arg, dim, i):
    if isinstance(dim, (tuple, list)):
        return type(dim)(take(item, item_dim, i) for item, item_dim in zip(arg, dim))
    return arg if dim is None else arg.select(dim, i)


class Sinh(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x.new_tensor(np.sinh(x.detach().cpu().numpy()))

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(output)

    @staticmethod
    def backward(ctx, grad_output):
        (output,) = ctx.saved_tensors
        return grad_output * (1 + output**2).sqrt()

    @staticmethod
    def vmap(info, in_dims, *args):
        outputs = [Sinh.apply(*take(args, in_dims, i)) for i in range(info.batch_size)]
        return torch.stack(outputs), 0


positions = torch.linspace(-1, 1, 5)
slopes = vmap(grad(Sinh.apply))(positions)
