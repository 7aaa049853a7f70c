import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
model = nn.Sequential(nn.Linear(4, 3), nn.Tanh(), nn.Linear(3, 10))

model[2] = nn.Linear(3, 1)
for parameter in model.parameters():
    parameter.requires_grad = False
for parameter in model[2].parameters():
    parameter.requires_grad = True

before = copy.deepcopy(model)
trainable = [p for p in model.parameters() if p.requires_grad]
optimizer = torch.optim.SGD(trainable, lr=0.1)
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
