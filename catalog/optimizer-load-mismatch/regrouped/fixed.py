import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
model = nn.Sequential(nn.Linear(4, 3), nn.Linear(3, 1))

optimizer = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
saved = copy.deepcopy(optimizer.state_dict())

# Resume, with a lower rate for the first layer from here on.
groups = [{"params": model[1].parameters()}, {"params": model[0].parameters(), "lr": 0.01}]
optimizer = torch.optim.SGD(groups, lr=0.1, momentum=0.9)
old = torch.optim.SGD(model.parameters(), lr=0.1, momentum=0.9)
old.load_state_dict(saved)
optimizer.state.update(old.state)

optimizer.zero_grad()
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
