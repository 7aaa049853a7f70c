import torch
from torch import nn


def train_step(model, optimizer, target):
    optimizer.zero_grad()
    ((model.bias - target) ** 2).sum().backward()
    optimizer.step()


model = nn.Linear(1, 1, device="cpu")
nn.init.zeros_(model.bias)
optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
train_step(model, optimizer, 1.0)
checkpoint = optimizer.state_dict()

optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
optimizer.load_state_dict(checkpoint)
model.cuda()
optimizer.load_state_dict(optimizer.state_dict())
train_step(model, optimizer, -1.0)
