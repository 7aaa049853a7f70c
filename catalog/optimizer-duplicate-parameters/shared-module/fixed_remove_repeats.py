import copy

import torch
from torch import nn

torch.manual_seed(0)
trunk = nn.Linear(4, 3, bias=False)
actor = nn.Sequential(trunk, nn.Linear(3, 2))
critic = nn.Sequential(trunk, nn.Linear(3, 1))
before = copy.deepcopy([actor, critic])
states = torch.randn(16, 4)

parameters = list(actor.parameters()) + list(critic.parameters())
parameters = list(dict.fromkeys(parameters))
optimizer = torch.optim.SGD(parameters, lr=0.01)

loss = (actor(states) ** 2).sum() + (critic(states) ** 2).sum()
loss.backward()
nn.utils.clip_grad_norm_(parameters, max_norm=1.0)
optimizer.step()
