import torch
from torch import nn


class ResidualBlock(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.linear = nn.Linear(width, width)

    def forward(self, x):
        out = torch.tanh(self.linear(x))
        out.data += x
        return out


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(8, 8), ResidualBlock(8))
inputs, targets = torch.randn(32, 8), torch.randn(32, 8)
loss = nn.functional.mse_loss(model(inputs), targets)
loss.backward()
