import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(10, 3, sparse=True)
token_ids = torch.tensor([4, 1, 4, 4])
embedding(token_ids).sum().backward()

grad_norm = embedding.weight.grad.values().norm()  # <- at fault
