import torch
from torch import nn


class ReverseGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.view_as(x)

    @staticmethod
    def backward(ctx, grad_output):
        return -grad_output


torch.manual_seed(0)
encoder = nn.Linear(4, 8)
domain_head = nn.Sequential(nn.ReLU(inplace=True), nn.Linear(8, 1))
inputs = torch.randn(16, 4)

features = ReverseGradient.apply(encoder(inputs)).clone()
domain_head(features).mean().backward()
