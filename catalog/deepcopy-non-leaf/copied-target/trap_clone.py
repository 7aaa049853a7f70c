import torch
from torch import nn

torch.manual_seed(0)
policy = nn.Linear(4, 3)
states, actions, advantages = torch.randn(8, 4), torch.randint(3, (8, 1)), torch.randn(8, 1)

log_probs = policy(states).log_softmax(1).gather(1, actions)
old_log_probs = log_probs.clone()
ratio = (log_probs - old_log_probs).exp()
loss = -(ratio * advantages).mean()
loss.backward()
