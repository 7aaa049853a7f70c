import torch
from torch import nn

torch.manual_seed(0)
value = nn.Linear(4, 1)
states, next_states, rewards = torch.randn(16, 4), torch.randn(16, 4), torch.randn(16, 1)

estimate = rewards.double() + 0.9 * value(next_states).double()
target = torch.as_tensor(estimate, dtype=torch.float32)
(value(states) - target).pow(2).mean().backward()
