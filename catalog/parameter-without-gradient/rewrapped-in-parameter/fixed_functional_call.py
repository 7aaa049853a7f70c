import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
layer = nn.Conv1d(4, 2, 3, stride=2, padding=1)
gain = nn.Parameter(torch.ones(2, 1, 1))
inputs, targets = torch.randn(16, 4, 6), torch.randn(16, 2)

weights = {name: gain * p for name, p in layer.named_parameters() if p is layer.weight}
outputs = torch.func.functional_call(layer, weights, (inputs,))
loss = F.mse_loss(outputs.mean(2), targets)
loss.backward()
