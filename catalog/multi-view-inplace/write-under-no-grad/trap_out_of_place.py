import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Linear(3, 4)
inputs, target = torch.randn(5, 3), torch.randn(4)

loss = 0
for code in encoder(inputs):
    code = code.round()
    loss = loss + (code - target).pow(2).sum()
loss.backward()
