import torch
from torch import nn


class ReverseGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx, features, steps):
        ctx.steps = steps
        return features.clone()

    @staticmethod
    def backward(ctx, grad_output):
        return -0.1 * ctx.steps * grad_output, None


class Reversal(nn.Module):
    def __init__(self):
        super().__init__()
        self.steps = 0

    def forward(self, features):
        self.steps += 1
        return ReverseGradient.apply(features, self.steps)


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
reverse = Reversal()
for step in range(3):
    features.grad = None
    reverse(features).pow(2).sum().backward()
