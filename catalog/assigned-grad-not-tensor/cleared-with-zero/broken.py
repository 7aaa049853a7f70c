import torch

inputs = torch.linspace(-2, 2, 9)
targets = 3 * inputs
slope = torch.zeros(1, requires_grad=True)

for step in range(5):
    loss = ((slope * inputs - targets) ** 2).mean()
    loss.backward()
    with torch.no_grad():
        slope -= 0.1 * slope.grad
    slope.grad = 0  # <- at fault
