import torch
import torch.nn.functional as F
from torch import nn


class TwoSensors(nn.Module):
    def __init__(self):
        super().__init__()
        self.offset = nn.Parameter(torch.zeros(1))
        branches = {side: nn.Linear(1, 1, bias=False) for side in ("left", "right")}
        self.branches = nn.ModuleDict(branches)

    def forward(self, left, right):
        return self.branches["left"](left) + self.branches["right"](right) + self.offset


torch.manual_seed(0)
left, right = torch.randn(64, 1), torch.randn(64, 1)
targets = 3 * left - 2 * right + 1
model = TwoSensors()
optimizer = torch.optim.SGD(model.parameters(), lr=0.2)

for step in range(60):
    optimizer.zero_grad()
    loss = F.mse_loss(model(left, right), targets)
    loss.backward()
    optimizer.step()
