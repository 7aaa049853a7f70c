import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(2, 2)
pretrained = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])

embedding.weight = nn.Parameter(pretrained.clone())
optimizer = torch.optim.SGD(embedding.parameters(), lr=0.25)

embedding(torch.tensor([0, 2])).pow(2).sum().backward()
optimizer.step()
