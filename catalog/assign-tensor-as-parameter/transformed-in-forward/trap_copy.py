import torch
from torch import nn


class LayerMix(nn.Module):
    def __init__(self):
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(3))

    def forward(self, layers):
        with torch.no_grad():
            self.weights.copy_(self.weights.softmax(0))
        return self.weights @ layers


mix, layers = LayerMix(), torch.tensor([1.0, 2.0, 6.0])
mix(layers).backward()
