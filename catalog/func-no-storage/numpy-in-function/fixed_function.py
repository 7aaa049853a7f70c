import numpy as np
import torch
from torch.func import grad


class Log(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x.new_tensor(np.log(x.detach().cpu().numpy()))

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs)

    @staticmethod
    def backward(ctx, grad_output):
        (x,) = ctx.saved_tensors
        return grad_output / x


samples = torch.tensor([0.5, -1.0, 2.0])


def negative_log_likelihood(scale):
    normaliser = Log.apply(scale)
    return normaliser + 0.5 * (samples / scale).square().mean()


scale = torch.tensor(2.0)
slope = grad(negative_log_likelihood)(scale)
