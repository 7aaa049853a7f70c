import torch

torch.manual_seed(0)
mean = torch.zeros(1, requires_grad=True)
policy = torch.distributions.Normal(mean, torch.ones(1))

actions = policy.rsample((64,))
rewards = -((actions.detach() - 2) ** 2)  # from the environment

loss = -(policy.log_prob(actions.detach()) * rewards).mean()
loss.backward()
