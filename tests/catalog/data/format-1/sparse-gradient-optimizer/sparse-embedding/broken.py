import torch
from torch import nn

embedding = nn.Embedding(10, 3, sparse=True)  # <- at fault
model = nn.Sequential(embedding, nn.Linear(3, 1, bias=False))
for parameter in model.parameters():
    nn.init.constant_(parameter, 0.5)
optimizer = torch.optim.Adam(model.parameters(), lr=0.1)

token_ids = torch.tensor([1, 4, 4, 7])
model(token_ids).pow(2).mean().backward()
optimizer.step()
