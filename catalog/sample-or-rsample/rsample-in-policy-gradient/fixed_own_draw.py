import torch

torch.manual_seed(0)
mean = torch.zeros(1, requires_grad=True)
policy = torch.distributions.Normal(mean, torch.ones(1))

actions = (mean + torch.randn(64, 1)).detach()
rewards = -((actions - 2) ** 2)  # from the environment

loss = -(policy.log_prob(actions) * rewards).mean()
loss.backward()
