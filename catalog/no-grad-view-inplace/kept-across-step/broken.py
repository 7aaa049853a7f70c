import torch

weight = torch.full((4,), -1.0, requires_grad=True)
optimizer = torch.optim.SGD([weight], lr=0.2)

with torch.no_grad():
    anchor = weight[:2]  # <- at fault

for step in range(30):
    loss = (weight - 1).pow(2).sum() + (weight[:2] - anchor).pow(2).sum()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
