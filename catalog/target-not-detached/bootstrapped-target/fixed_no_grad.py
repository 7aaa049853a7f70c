import torch
from torch import nn

torch.manual_seed(0)
value = nn.Linear(3, 1)
states = torch.randn(16, 3)
next_states = states + 0.1 * torch.randn(16, 3)
rewards = states[:, :1]

with torch.no_grad():
    target = rewards + 0.9 * value(next_states)

loss = ((value(states) - target) ** 2).mean()
loss.backward()
