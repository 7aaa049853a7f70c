import torch
from torch import nn

torch.manual_seed(0)
actor, critic = nn.Linear(4, 3), nn.Linear(4, 1)
states, actions, returns = torch.randn(16, 4), torch.randint(3, (16, 1)), torch.randn(16, 1)

log_probs = actor(states).log_softmax(1).gather(1, actions)
values = critic(states)
advantages = returns.cpu().numpy() - values.detach().cpu().numpy().copy()
policy_loss = -(log_probs * torch.tensor(advantages)).mean()
(policy_loss + (values - returns).pow(2).mean()).backward()
