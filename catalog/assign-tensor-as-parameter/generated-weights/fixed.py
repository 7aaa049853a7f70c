import torch
from torch import nn

torch.manual_seed(0)
hypernetwork, layer = nn.Linear(2, 4), nn.Linear(4, 1, bias=False)
task, inputs = torch.randn(1, 2), torch.randn(8, 4)

weight = hypernetwork(task)
nn.functional.linear(inputs, weight, layer.bias).sum().backward()
