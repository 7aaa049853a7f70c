import torch
from torch import nn
from torch.optim.lr_scheduler import ExponentialLR

embedding = nn.Embedding(10, 3)
model = nn.Sequential(embedding, nn.Linear(3, 1, bias=False))
for parameter in model.parameters():
    nn.init.constant_(parameter, 0.5)
optimizer = torch.optim.Adam(model.parameters(), lr=0.1)
scheduler = ExponentialLR(optimizer, gamma=0.5)

token_ids = torch.tensor([1, 4, 4, 7])
for step in range(2):
    optimizer.zero_grad()
    model(token_ids).pow(2).mean().backward()
    optimizer.step()
    scheduler.step()
