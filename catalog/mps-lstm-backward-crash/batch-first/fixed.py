import torch
from torch import nn

device = "cpu"
torch.manual_seed(0)
model = nn.LSTM(2, 4, batch_first=True).to(device)
sequences = torch.randn(5, 3, 2).to(device)

model(sequences)[0].square().mean().backward()
