import torch
from torch import nn

torch.manual_seed(0)
embedding = nn.Embedding(4, 2)
optimizer = torch.optim.SGD([{"params": embedding.parameters()}], lr=0.1, weight_decay=0.1)
is_new = torch.tensor([0.0, 0.0, 1.0, 1.0])

embedding.weight.register_hook(lambda grad: grad * is_new[:, None])
embedding(torch.tensor([0, 2, 2, 3])).sum().backward()
optimizer.step()
