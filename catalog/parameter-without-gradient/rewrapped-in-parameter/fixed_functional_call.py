import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
layer = nn.Linear(4, 2, bias=False)
gain = nn.Parameter(torch.ones(2, 1))
inputs, targets = torch.randn(16, 4), torch.randn(16, 2)

outputs = torch.func.functional_call(layer, {"weight": gain * layer.weight}, (inputs,))

loss = F.mse_loss(outputs, targets)
loss.backward()
