import torch
from torch import nn

torch.manual_seed(0)
cell = nn.RNNCell(1, 3)
optimizer = torch.optim.SGD(cell.parameters(), lr=0.1)
stream = torch.randn(20, 2, 1, 1)  # 20 chunks of 2 steps

hidden = torch.zeros(1, 3)
for chunk in stream:
    start = torch.zeros(1, 3)
    hidden = cell(chunk[1], cell(chunk[0], start))
    loss = ((hidden - chunk[0]) ** 2).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
