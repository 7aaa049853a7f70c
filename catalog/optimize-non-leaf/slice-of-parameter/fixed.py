import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(7, 2, padding_idx=6)
tokens, labels = torch.tensor([0, 4, 5, 6]), torch.tensor([4, 5, 1, 2])
embedding.weight.requires_grad_(False)
embedding.new_rows = new_rows = nn.Parameter(embedding.weight[4:].clone())
optimizer = torch.optim.SGD([new_rows], lr=0.25)

for step in range(3):
    embedding.zero_grad()
    table = torch.cat([embedding.weight[:4], new_rows])
    hidden = F.embedding(tokens, table, padding_idx=embedding.padding_idx)
    logits = F.linear(hidden, table)  # the output layer is tied to the embedding
    F.cross_entropy(logits, labels).backward()
    optimizer.step()
