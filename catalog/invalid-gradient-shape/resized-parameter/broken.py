import torch
from torch import nn

torch.manual_seed(0)
layer = nn.Linear(3, 4, bias=False)
optimizer = torch.optim.SGD(layer.parameters(), lr=0.01)
inputs = torch.randn(5, 3)
loss = layer(inputs).pow(2).sum()
loss.backward()

keep = layer.weight.grad.abs().sum(dim=1).topk(2)[1]
layer.weight.grad = None
layer.weight.data = layer.weight.data[keep]  # <- at fault

loss = layer(inputs).pow(2).sum()
loss.backward()
optimizer.step()
