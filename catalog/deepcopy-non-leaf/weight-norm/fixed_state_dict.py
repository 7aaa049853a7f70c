import torch
from torch import nn

torch.manual_seed(0)
layer = nn.Linear(4, 2, bias=False)
start = layer.weight.detach().clone()
model = nn.utils.weight_norm(layer)

average = nn.utils.weight_norm(nn.Linear(4, 2, bias=False))
average.load_state_dict(model.state_dict())
inputs = torch.randn(8, 4)
outputs = average(inputs)
