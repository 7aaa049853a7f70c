import torch
from torch import nn

torch.manual_seed(0)
cell = nn.LSTMCell(3, 4)
start = torch.zeros(2, 4, requires_grad=True)  # a learnt initial state
frames = torch.randn(3, 2, 3)

state = start, torch.zeros(2, 4)
for frame in frames:
    state = tuple(part.detach() for part in state)
    state = cell(frame, state)
    cell.zero_grad()
    state[0].sum().backward()
