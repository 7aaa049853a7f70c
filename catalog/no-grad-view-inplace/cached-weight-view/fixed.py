import torch

positions = torch.zeros(4, requires_grad=True)
optimizer = torch.optim.SGD([positions], lr=0.25)

for step in range(3):
    used = positions[:2]
    loss = (used - 1).pow(2).sum() + (positions[2:] + 1).pow(2).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
