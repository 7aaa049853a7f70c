import torch
from torch import nn

torch.manual_seed(0)
lstm = nn.LSTM(3, 2)
nn.init.zeros_(lstm.bias_ih_l0)

with torch.no_grad():
    forget_gate = lstm.bias_ih_l0.chunk(4)[1]
    forget_gate.fill_(1.0)
