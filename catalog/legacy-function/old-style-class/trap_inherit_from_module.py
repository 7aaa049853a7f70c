import torch
from torch import nn


class ReverseGradient(nn.Module):
    def __init__(self, strength):
        super().__init__()
        self.strength = strength

    def forward(self, features):
        return features.clone()

    def backward(self, grad_output):
        return -self.strength * grad_output


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
reversed_features = ReverseGradient(0.5)(features)
reversed_features.pow(2).sum().backward()
