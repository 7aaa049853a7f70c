import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(7, 2, padding_idx=6)
tokens, labels = torch.tensor([0, 4, 5, 6]), torch.tensor([4, 5, 1, 2])
pretrained = embedding.weight[:4].detach().clone()
embedding.new_rows = new_rows = nn.Parameter(embedding.weight[4:].detach().clone())
optimizer = torch.optim.SGD([new_rows], lr=0.25)

for step in range(3):
    embedding.zero_grad()
    table = torch.cat([pretrained, new_rows])
    hidden = F.embedding(tokens, table, padding_idx=embedding.padding_idx)
    logits = F.linear(hidden, table)  # the output layer is tied to the embedding
    F.cross_entropy(logits, labels).backward()
    optimizer.step()
