import torch
from torch import nn

torch.manual_seed(0)
cell = nn.LSTMCell(3, 4)

state = torch.zeros(2, 4), torch.zeros(2, 4)
frames = torch.randn(3, 2, 3)
for frame in frames:
    carried = torch.zeros(2, 4), torch.zeros(2, 4)
    state = cell(frame, carried)
    cell.zero_grad()
    state[0].sum().backward()
