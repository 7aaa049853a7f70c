import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
model = nn.Sequential(nn.Linear(4, 3, bias=False), nn.Linear(3, 1))
backbone = model[0]

backbone.weight.requires_grad = False
trainable = [p for p in model.parameters() if p.requires_grad]
optimizer = torch.optim.SGD(trainable, lr=0.1)

# The head has warmed up: now fine-tune everything.
backbone.weight.requires_grad = True
optimizer.add_param_group({"params": backbone.parameters(), "lr": 0.1})

before = copy.deepcopy(model)
loss = F.mse_loss(model(inputs), targets)
loss.backward()
optimizer.step()
