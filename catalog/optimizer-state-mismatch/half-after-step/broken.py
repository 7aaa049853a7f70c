import torch
from torch import nn


def train_step(model, optimizer, target):
    optimizer.zero_grad()
    (1e-4 * (model.bias - target) ** 2).sum().backward()
    optimizer.step()


model = nn.Linear(1, 1)
nn.init.zeros_(model.bias)
optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
train_step(model, optimizer, 0.5)

for_validation = model.half()  # <- at fault
train_step(model, optimizer, -0.25)
