import torch
from torch import nn
from torch.autograd import Variable

torch.manual_seed(0)
value = nn.Linear(4, 1, bias=False)
states, rewards = torch.randn(16, 4), torch.randn(16, 1)
next_states = states + 0.1 * torch.randn(16, 4)

target = rewards + 0.9 * value(Variable(next_states))
(value(states) - target).pow(2).mean().backward()
