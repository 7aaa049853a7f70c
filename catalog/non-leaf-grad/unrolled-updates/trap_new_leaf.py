import torch

support, query = torch.tensor([3.0, -1.0]), torch.tensor([2.0, 1.0])
start = torch.zeros(2, requires_grad=True)

weights = start
for step in range(3):
    inner_loss = (weights - support).pow(2).sum()
    inner_loss.backward()
    weights = (weights - 0.1 * weights.grad).detach().requires_grad_()
(weights - query).pow(2).sum().backward()
