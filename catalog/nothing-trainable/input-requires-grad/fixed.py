import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
backbone, head = nn.Linear(4, 3), nn.Linear(3, 1)
model = nn.Sequential(backbone, nn.Tanh(), head)
before = copy.deepcopy(model)

for parameter in model.parameters():
    parameter.requires_grad = False
for parameter in head.parameters():
    parameter.requires_grad_()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

inputs.requires_grad_()
loss = F.mse_loss(model(inputs), targets)
loss.backward()
optimizer.step()
