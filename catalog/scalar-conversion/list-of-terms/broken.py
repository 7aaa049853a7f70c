import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 2)
inputs, targets = torch.randn(16, 4), torch.randn(16, 2)

norms = torch.tensor([model.weight.norm(), model.bias.norm()])  # <- at fault
loss = (model(inputs) - targets).pow(2).mean() + norms.sum()
loss.backward()
