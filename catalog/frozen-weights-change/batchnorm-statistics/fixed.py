import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
backbone = nn.Sequential(nn.Linear(4, 3), nn.BatchNorm1d(3))
head = nn.Linear(3, 1)
model = nn.Sequential(backbone, head)
for parameter in backbone.parameters():
    parameter.requires_grad = False
pretrained = copy.deepcopy(backbone.state_dict())
optimizer = torch.optim.SGD(head.parameters(), lr=0.1)

backbone.eval()
for epoch in range(5):
    model.train()
    backbone.eval()
    inputs, targets = torch.randn(16, 4) + 3, torch.randn(16, 1)
    optimizer.zero_grad()
    F.mse_loss(model(inputs), targets).backward()
    optimizer.step()
