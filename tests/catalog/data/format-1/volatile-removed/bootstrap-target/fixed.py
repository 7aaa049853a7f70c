import torch
from torch import nn

torch.manual_seed(0)
value = nn.Linear(4, 1, bias=False)
states, rewards = torch.randn(16, 4), torch.randn(16, 1)
next_states = states + 0.1 * torch.randn(16, 4)

with torch.no_grad():
    target = rewards + 0.9 * value(next_states)
(value(states) - target).pow(2).mean().backward()
