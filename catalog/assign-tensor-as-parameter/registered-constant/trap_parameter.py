import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
inputs = torch.randn(8, 4)

mean = inputs.mean(0)
model.register_parameter("mean", nn.Parameter(mean))
model(inputs - model.mean).pow(2).mean().backward()
