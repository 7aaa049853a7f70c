import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
trunk = nn.Sequential(nn.Linear(4, 3), nn.Tanh())
age_head, height_head = nn.Linear(3, 1), nn.Linear(3, 1)
layers = nn.ModuleList([trunk, age_head, height_head])
optimizer = torch.optim.SGD(layers.parameters(), lr=0.1)
photos, age, height = torch.randn(8, 4), torch.randn(8, 1), torch.randn(8, 1)

features = trunk(photos)
age_loss = F.mse_loss(age_head(features), age)
height_loss = F.mse_loss(height_head(features), height)
optimizer.zero_grad()
(age_loss + height_loss).backward()
optimizer.step()
optimizer.step()  # left from the second loss
