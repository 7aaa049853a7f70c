import torch

goal = torch.tensor([3.0, -1.0])
position = torch.zeros(2, requires_grad=True)

for step in range(20):
    loss = (position - goal).pow(2).sum()
    loss.backward()
    with torch.no_grad():
        position -= 0.1 * position.grad
    position.grad = None
