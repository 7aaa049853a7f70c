import torch
from torch import nn

torch.manual_seed(0)
layer, tied = nn.Linear(3, 4, bias=False), nn.Linear(3, 4, bias=False)
tied.weight = layer.weight
optimizer = torch.optim.SGD(layer.parameters(), lr=0.01, momentum=0.9)
scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, gamma=0.5)
inputs = torch.randn(5, 3)

loss = (layer(inputs) * tied(inputs)).sum()
loss.backward()
optimizer.step()

keep = layer.weight.grad.abs().sum(dim=1).topk(2)[1]
state = optimizer.state[layer.weight]
state["momentum_buffer"] = state["momentum_buffer"][keep]
layer.weight.grad = None
layer.weight.data = layer.weight.data[keep]  # <- at fault

scheduler.step()
loss = (layer(inputs) * tied(inputs)).sum()
loss.backward()
optimizer.step()
