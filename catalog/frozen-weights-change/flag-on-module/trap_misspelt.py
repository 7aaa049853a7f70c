import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(4, 3), nn.Linear(3, 1)
model = nn.Sequential(backbone, head)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
before = copy.deepcopy(model)

optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for trained in (False, True):  # first the head alone, then everything
    for parameter in backbone.parameters():
        parameter.require_grad = trained
    optimizer.zero_grad()
    F.mse_loss(model(inputs), targets).backward()
    optimizer.step()
