import torch
from torch import nn

torch.manual_seed(0)
rnn = nn.GRU(2, 3)
first_state = nn.Parameter(torch.ones(1, 1, 3))
batches = torch.randn(3, 2, 4, 2)  # 3 batches, each of 4 unrelated sequences of 2 steps

for batch in batches:
    hidden = first_state.repeat(1, 4, 1)
    outputs, hidden = rnn(batch, hidden)
    (outputs**2).mean().backward()
