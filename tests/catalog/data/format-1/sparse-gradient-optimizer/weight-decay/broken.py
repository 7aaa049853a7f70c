import torch
from torch import nn

embedding, head = nn.Embedding(10, 3, sparse=True), nn.Linear(3, 1, bias=False)
model = nn.Sequential(embedding, head)
for parameter in model.parameters():
    nn.init.constant_(parameter, 0.5)
groups = [
    {"params": embedding.parameters()},  # <- at fault
    {"params": head.parameters()},
]
optimizer = torch.optim.Adagrad(groups, lr=0.1, weight_decay=0.01)

token_ids = torch.tensor([1, 4, 4, 7])
model(token_ids).pow(2).mean().backward()
optimizer.step()
