import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
backbone, head = nn.Linear(4, 3), nn.Linear(3, 1)
model = nn.Sequential(backbone, head)

optimizer = torch.optim.SGD(head.parameters(), lr=0.1, momentum=0.9)
start = head.weight.detach().clone()
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
saved, at_save = copy.deepcopy(optimizer.state_dict()), copy.deepcopy(model)

# Resume, and train the backbone too from here on.
optimizer = torch.optim.SGD(head.parameters(), lr=0.1, momentum=0.9)
optimizer.load_state_dict(saved)
optimizer.add_param_group({"params": backbone.parameters(), "lr": 0.1})

optimizer.zero_grad()
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
