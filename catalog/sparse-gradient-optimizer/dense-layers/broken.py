import torch
from torch import nn, optim
from torch.optim.lr_scheduler import ExponentialLR

embedding, head = nn.Embedding(10, 3, sparse=True), nn.Linear(3, 1, bias=False)
model = nn.Sequential(embedding, head)
for parameter in model.parameters():
    nn.init.constant_(parameter, 0.5)
optimizers = [optim.SparseAdam(list(model.parameters()), lr=0.1)]  # <- at fault
schedulers = [ExponentialLR(optimizer, gamma=0.5) for optimizer in optimizers]

token_ids = torch.tensor([1, 4, 4, 7])
for step in range(2):
    for optimizer in optimizers:
        optimizer.zero_grad()
    model(token_ids).pow(2).mean().backward()
    for optimizer, scheduler in zip(optimizers, schedulers):
        optimizer.step()
        scheduler.step()
