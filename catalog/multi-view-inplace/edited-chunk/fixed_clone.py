import torch
from torch import nn

torch.manual_seed(0)
policy = nn.Linear(8, 4)
states, noise = torch.randn(16, 8), torch.randn(16, 2)

mean, log_std = policy(states).chunk(2, dim=1)
log_std = log_std.clone()
log_std.clamp_(-5, 0.5)
actions = mean + log_std.exp() * noise
actions.sum().backward()
