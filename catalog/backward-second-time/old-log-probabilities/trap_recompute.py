import torch
from torch import nn

torch.manual_seed(0)
policy, critic = nn.Linear(4, 3), nn.Linear(4, 1)
optimizer = torch.optim.SGD([*policy.parameters(), *critic.parameters()], lr=0.3)
states, actions, returns = torch.randn(8, 4), torch.randint(3, (8, 1)), torch.randn(8, 1)


def log_probs():
    return policy(states).log_softmax(dim=1).gather(1, actions)


advantages = returns - critic(states).detach()

for epoch in range(4):
    old_log_probs = log_probs()
    ratio = (log_probs() - old_log_probs).exp()
    gain = torch.min(ratio * advantages, ratio.clamp(0.8, 1.2) * advantages)
    loss = ((critic(states) - returns) ** 2).mean() - gain.mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
