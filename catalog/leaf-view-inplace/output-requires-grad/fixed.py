import torch

angle = torch.tensor(0.3, requires_grad=True)
point, goal = torch.tensor([1.0, 0.0]), torch.tensor([0.0, 1.0])

for step in range(2):
    rotation = torch.zeros(2, 2)
    rotation[0] = torch.stack([angle.cos(), -angle.sin()])
    rotation[1] = torch.stack([angle.sin(), angle.cos()])
    loss = (rotation @ point - goal).pow(2).sum()
    angle.grad = None
    loss.backward()
