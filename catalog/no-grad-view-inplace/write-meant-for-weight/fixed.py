import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(5, 3)

with torch.no_grad():
    new_rows = embedding.weight[3:]
    new_rows.fill_(0.5)

vectors = embedding(torch.arange(5))
