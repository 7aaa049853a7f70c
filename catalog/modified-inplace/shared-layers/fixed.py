import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 2))
optimizer = torch.optim.SGD(model.parameters(), lr=0.5)
faces, ages, heights = torch.randn(16, 4), torch.randn(16), torch.randn(16)

outputs = model(faces)
age_loss = nn.functional.mse_loss(outputs[:, 0], ages)
height_loss = nn.functional.mse_loss(outputs[:, 1], heights)

optimizer.zero_grad()
(age_loss + height_loss).backward()
optimizer.step()
