import torch
import torch.nn.functional as F
from torch import nn


class GatedModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(4, 2)
        self.gate_logits = nn.Parameter(torch.zeros(2))
        self.gate = None

    def forward(self, tokens):
        if self.gate is None:
            self.gate = self.gate_logits.sigmoid()
        return self.project(tokens) * self.gate


torch.manual_seed(0)
model = GatedModel()
tokens, targets = torch.randn(8, 4), torch.randn(8, 2)

with torch.no_grad():
    validation_loss = F.mse_loss(model(tokens), targets)

loss = F.mse_loss(model(tokens), targets)
loss.backward()
