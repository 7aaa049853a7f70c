import torch
from torch import nn


class ResidualBlock(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.branch = nn.Sequential(nn.ReLU(inplace=True), nn.Linear(width, width))

    def forward(self, x):
        # The skip connection is meant to carry x itself.
        x = x.clone()
        return x + self.branch(x)


torch.manual_seed(0)
model = nn.Sequential(nn.Linear(8, 8), nn.Tanh(), ResidualBlock(8))
inputs, targets = torch.randn(32, 8), torch.randn(32, 8)
loss = nn.functional.mse_loss(model(inputs), targets)
loss.backward()
