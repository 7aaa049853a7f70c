import copy

import torch
from torch import nn


class Pooling(nn.Module):
    def __init__(self):
        super().__init__()
        self.query = nn.Parameter(torch.zeros(2))

    def forward(self, tokens):
        attention = (tokens @ self.query).softmax(0)
        self.last_attention = attention
        return attention @ tokens


model, tokens = Pooling(), torch.tensor([[1.0, 0.0], [0.0, 3.0]])
nn.init.constant_(model.query, 1.0)
optimizer = torch.optim.SGD(model.parameters(), lr=1.0)
model(tokens).sum().backward()
best_model = copy.copy(model)
optimizer.step()
