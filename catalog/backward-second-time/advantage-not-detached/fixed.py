import torch
from torch import nn

torch.manual_seed(0)
actor, critic = nn.Linear(4, 3), nn.Linear(4, 1)
states, actions, returns = torch.randn(8, 4), torch.randint(3, (8, 1)), torch.randn(8, 1)

log_probs = actor(states).log_softmax(dim=1).gather(1, actions)
advantages = returns - critic(states)
actor_loss = -(log_probs * advantages.detach()).mean()
critic_loss = (advantages**2).mean()
actor_loss.backward()
critic_loss.backward()
