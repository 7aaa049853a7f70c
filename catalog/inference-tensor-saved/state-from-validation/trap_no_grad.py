import torch
import torch.nn.functional as F
from torch import nn


class StatefulModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.cell = nn.RNNCell(4, 3)
        self.hidden = torch.zeros(8, 3)

    def forward(self, inputs):
        self.hidden = self.cell(inputs, self.hidden.detach())
        return self.hidden


torch.manual_seed(0)
model = StatefulModel()
batches, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 3)
validation_batch = torch.randn(8, 4)

F.mse_loss(model(batches[0]), targets[0]).backward()
model.zero_grad()

with torch.no_grad():
    predictions = model(validation_batch)

F.mse_loss(model(batches[1]), targets[1]).backward()
