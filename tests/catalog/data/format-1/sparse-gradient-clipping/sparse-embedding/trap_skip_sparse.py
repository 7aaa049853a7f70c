import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(10, 3, sparse=True)
head = nn.Linear(3, 1, bias=False)
model = nn.Sequential(embedding, head)

token_ids = torch.tensor([1, 4, 4, 7])
loss = (model(token_ids) - 10).pow(2).sum()
loss.backward()
nn.utils.clip_grad_norm_(head.parameters(), max_norm=1.0)
