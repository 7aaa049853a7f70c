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
old = layer.weight
layer.weight = tied.weight = nn.Parameter(old.detach()[keep], old.requires_grad)
for group in optimizer.param_groups:
    group["params"] = [layer.weight if p is old else p for p in group["params"]]
optimizer.state.pop(old, None)

scheduler.step()
loss = (layer(inputs) * tied(inputs)).sum()
loss.backward()
optimizer.step()
