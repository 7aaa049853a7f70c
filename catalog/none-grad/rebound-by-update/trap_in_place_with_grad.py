import torch

inputs = torch.linspace(-2, 2, 9)
targets = 3 * inputs
weights = torch.zeros(1, requires_grad=True)

for step in range(5):
    loss = ((weights * inputs - targets) ** 2).mean()
    loss.backward()
    weights -= 0.1 * weights.grad
    weights.grad = None
