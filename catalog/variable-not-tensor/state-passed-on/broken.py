import torch
from torch import nn
from torch.autograd import Variable

torch.manual_seed(0)
encoder, decoder = nn.LSTMCell(3, 4), nn.LSTMCell(3, 4)
source, start = torch.randn(2, 3), torch.randn(2, 3)

state = encoder(source)
output, _ = decoder(start, Variable(state))  # <- at fault
output.sum().backward()
