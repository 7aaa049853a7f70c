import torch
from torch import nn

torch.manual_seed(0)
policy = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 3), nn.LogSoftmax(1))
optimizer = torch.optim.SGD(policy.parameters(), lr=0.5)
states, actions, advantages = torch.randn(16, 4), torch.randint(3, (16, 1)), torch.randn(16, 1)

for epoch in range(3):
    old_log_probs = policy(states).gather(1, actions)
    ratio = (policy(states).gather(1, actions) - old_log_probs).exp()
    loss = -(ratio * advantages).mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
