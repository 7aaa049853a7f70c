import numpy as np
import torch
from torch.func import grad, vmap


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
        outputs = []
        for i in range(info.batch_size):
            sample = [arg if dim is None else arg.select(dim, i) for arg, dim in zip(args, in_dims)]
            outputs.append(Sinh.apply(*sample))
        return torch.stack(outputs), 0


positions = torch.linspace(-1, 1, 5)
slopes = vmap(grad(Sinh.apply))(positions)
