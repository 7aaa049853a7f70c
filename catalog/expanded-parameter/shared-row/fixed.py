import torch
from torch import nn

targets = torch.tensor([[1.0, 0.0], [0.0, 1.0], [2.0, 5.0]])
start = torch.tensor([0.5, 0.5])
# One starting state, to be shared by the three samples of a batch.
state = nn.Parameter(start.clone())
optimizer = torch.optim.SGD([state], lr=0.1)

(state.expand(3, 2) - targets).pow(2).sum().backward()
optimizer.step()
