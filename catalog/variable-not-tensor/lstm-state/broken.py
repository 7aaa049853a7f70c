import torch
from torch import nn
from torch.autograd import Variable

torch.manual_seed(0)
cell = nn.LSTMCell(3, 4)
start = torch.zeros(2, 4, requires_grad=True)  # a learnt initial state
frames = torch.randn(3, 2, 3)

state = start, torch.zeros(2, 4)
for frame in frames:
    state = cell(frame, state)
    cell.zero_grad()
    state[0].sum().backward()
    state = Variable(state)  # <- at fault
