import torch
import torch.nn.functional as F
from torch import nn


class Binarize(nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(0.5))

    def forward(self, weight):
        return self.scale * weight.sign()

    def backward(self, grad_output):  # <- at fault
        return grad_output * self.scale


torch.manual_seed(0)
binarize = Binarize()
weight = torch.randn(4, requires_grad=True)
inputs, targets = torch.randn(16, 4), torch.randn(16)

loss = F.mse_loss(inputs @ binarize(weight), targets)
loss.backward()
