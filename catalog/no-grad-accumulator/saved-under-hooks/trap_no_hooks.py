import torch
from torch import nn


class Gate(torch.autograd.Function):
    @staticmethod
    def forward(ctx, hidden, weights):
        ctx.save_for_backward(hidden, weights[0])
        return hidden * weights[0]

    @staticmethod
    def backward(ctx, grad):
        hidden, weight = ctx.saved_tensors
        return grad * weight, None


torch.manual_seed(0)
weights = [nn.Parameter(torch.randn(3))]
hidden = torch.randn(3, requires_grad=True)

output = Gate.apply(hidden, weights)
(output**2).sum().backward()
