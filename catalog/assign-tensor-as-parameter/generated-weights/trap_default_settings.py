import torch
from torch import nn

torch.manual_seed(0)
hypernetwork, layer = nn.Linear(2, 3), nn.Conv1d(1, 1, 3, stride=2, padding=1)
task, inputs = torch.randn(1, 1, 2), torch.randn(8, 1, 6)

weight = hypernetwork(task)
outputs = nn.functional.conv1d(inputs, weight, layer.bias)
outputs.pow(2).mean().backward()
