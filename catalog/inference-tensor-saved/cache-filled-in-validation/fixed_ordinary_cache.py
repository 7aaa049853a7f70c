import torch
import torch.nn.functional as F
from torch import nn


class PositionalModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(4, 1)
        self.cos = None

    def forward(self, tokens):
        if self.cos is None:
            with torch.inference_mode(False):
                self.cos = torch.arange(float(len(tokens))).cos().unsqueeze(1)
        return self.project(tokens) * self.cos


torch.manual_seed(0)
model = PositionalModel()
tokens, targets = torch.randn(8, 4), torch.randn(8, 1)

with torch.inference_mode():
    validation_loss = F.mse_loss(model(tokens), targets)

loss = F.mse_loss(model(tokens), targets)
loss.backward()
