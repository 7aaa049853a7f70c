import torch
from torch import nn

torch.manual_seed(0)
prompt = nn.Parameter(torch.randn(4, 8))
projector, image = nn.Linear(6, 8), torch.randn(6)

tokens = prompt
with torch.no_grad():
    tokens[0] += projector(image)
loss = tokens.pow(2).sum()
loss.backward()
