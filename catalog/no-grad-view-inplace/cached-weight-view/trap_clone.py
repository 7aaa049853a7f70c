import torch

positions = torch.zeros(4, requires_grad=True)
optimizer = torch.optim.SGD([positions], lr=0.25)

with torch.no_grad():
    used = positions[:2].clone()

for step in range(3):
    loss = (used - 1).pow(2).sum() + (positions[2:] + 1).pow(2).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
