import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
generator = nn.Sequential(nn.Linear(2, 3), nn.Tanh())
discriminator = nn.Linear(3, 1)
optimizer_d = torch.optim.SGD(discriminator.parameters(), lr=0.1)
noise, real = torch.randn(8, 2), torch.randn(8, 3)
fake = generator(noise)

fake_score = discriminator(fake)  # <- at fault
loss_d = F.softplus(fake_score).mean() + F.softplus(-discriminator(real)).mean()
optimizer_d.zero_grad()
loss_d.backward()
optimizer_d.step()

loss_g = F.softplus(-discriminator(fake)).mean()
loss_g.backward()
