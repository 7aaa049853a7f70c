import torch
from torch import nn

torch.manual_seed(0)
lstm = nn.LSTM(3, 2)
nn.init.zeros_(lstm.bias_ih_l0)

forget_gate = lstm.bias_ih_l0.chunk(4)[1]
forget_gate = torch.ones_like(forget_gate)
