import torch

measurements = torch.tensor([[1.0, 4.0], [3.0, 8.0]], dtype=torch.float64)

center = torch.zeros(2, requires_grad=True).to(measurements.device, torch.float64)  # <- at fault
optimizer = torch.optim.SGD([center], lr=0.3)

for step in range(50):
    optimizer.zero_grad()
    loss = ((measurements - center) ** 2).mean()
    loss.backward()
    optimizer.step()
