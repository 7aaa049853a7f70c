import torch
import torch.nn.functional as F
from torch import nn


class Regressor(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Linear(4, 3)
        self.adapter = nn.Linear(3, 3)
        self.head = nn.Linear(3, 1)

    def forward(self, inputs):
        hidden = torch.tanh(self.embed(inputs))
        hidden = self.adapter(hidden)
        return self.head(hidden + torch.tanh(hidden))


torch.manual_seed(0)
model = Regressor()
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
loss = F.mse_loss(model(inputs), targets)
loss.backward()
