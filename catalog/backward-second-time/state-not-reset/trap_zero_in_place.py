import torch
from torch import nn

torch.manual_seed(0)
rnn = nn.GRU(2, 3)
batches = torch.randn(3, 2, 4, 2)  # 3 batches, each of 4 unrelated sequences of 2 steps

hidden = torch.zeros(1, 4, 3)
for batch in batches:
    hidden.zero_()
    outputs, hidden = rnn(batch, hidden)
    (outputs**2).mean().backward()
