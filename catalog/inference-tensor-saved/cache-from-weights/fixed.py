import torch
import torch.nn.functional as F
from torch import nn


class GatedModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(4, 2)
        self.gate_logits = nn.Parameter(torch.zeros(2))

    def forward(self, tokens):
        return self.project(tokens) * self.gate_logits.sigmoid()


torch.manual_seed(0)
model = GatedModel()
tokens, targets = torch.randn(8, 4), torch.randn(8, 2)

with torch.inference_mode():
    validation_loss = F.mse_loss(model(tokens), targets)

loss = F.mse_loss(model(tokens), targets)
loss.backward()
