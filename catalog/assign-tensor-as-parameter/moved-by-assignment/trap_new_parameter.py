import torch
from torch import nn

torch.manual_seed(0)
layer = nn.Linear(4, 1, bias=False)
optimizer = torch.optim.SGD(layer.parameters(), lr=0.1)
start = layer.weight.detach().double()
inputs = torch.randn(8, 4).double()

layer.weight = nn.Parameter(layer.weight.to(torch.float64))
layer(inputs).sum().backward()
optimizer.step()
