import torch
from torch import nn

torch.manual_seed(0)
cell = nn.RNNCell(1, 3)
first_state = nn.Parameter(torch.zeros(1, 3))
optimizer = torch.optim.SGD([*cell.parameters(), first_state], lr=0.1)
stream = torch.randn(20, 2, 1, 1)  # 20 chunks of 2 steps

hidden = first_state
for chunk in stream:
    hidden = cell(chunk[1], cell(chunk[0], hidden))
    loss = ((hidden - chunk[0]) ** 2).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    hidden = hidden.detach()
