import torch

growth = torch.tensor([1.1, 0.9], requires_grad=True)
start, observed = torch.tensor([1.0, 2.0]), torch.tensor([2.0, 1.0])

states = torch.zeros(6, 2)
states[0] = start
for t in range(5):
    states[t + 1] = states[t].clone() * growth

loss = (states[-1] - observed).pow(2).sum()
loss.backward()
