import torch
from torch import nn

torch.manual_seed(0)
encoder, decoder = nn.LSTMCell(3, 4), nn.LSTMCell(3, 4)
source, start = torch.randn(2, 3), torch.randn(2, 3)

state = encoder(source)
output, _ = decoder(start, state)
output.sum().backward()
