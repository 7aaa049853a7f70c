import torch
import torch.nn.functional as F
from torch import nn


class ScaledSign(torch.autograd.Function):
    @staticmethod
    def forward(ctx, weight, scale):
        ctx.save_for_backward(weight, scale)
        return scale * weight.sign()

    @staticmethod
    def backward(ctx, grad_output):
        weight, scale = ctx.saved_tensors
        return grad_output * scale, (grad_output * weight.sign()).sum()


class Binarize(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(0.5))

    def forward(self, weight):
        return ScaledSign.apply(weight, self.scale)


torch.manual_seed(0)
binarize = Binarize()
weight = torch.randn(4, requires_grad=True)
inputs, targets = torch.randn(16, 4), torch.randn(16)

loss = F.mse_loss(inputs @ binarize(weight), targets)
loss.backward()
