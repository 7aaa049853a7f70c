import numpy as np
import torch
from torch import nn


class LogCosh(torch.autograd.Function):
    @staticmethod
    def forward(ctx, error):
        ctx.save_for_backward(error)
        return error.new_tensor(np.log(np.cosh(error.detach().cpu().numpy().copy())))

    @staticmethod
    def backward(ctx, grad):
        (error,) = ctx.saved_tensors
        return grad * error.tanh()


def log_cosh_loss(error):
    return LogCosh.apply(error).mean()


torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)

penalty = 0.01 * model.weight.pow(2).sum()
loss = penalty + log_cosh_loss(model(inputs) - targets)
loss.backward()
