import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
generator, discriminator = nn.Linear(2, 3), nn.Linear(3, 1)
g_optimizer = torch.optim.SGD(generator.parameters(), lr=0.1)
d_optimizer = torch.optim.SGD(discriminator.parameters(), lr=0.1)
real, noise = torch.randn(16, 3) + 2, torch.randn(16, 2)

g_loss = F.softplus(-discriminator(generator(noise))).mean()
g_loss.backward(inputs=list(generator.parameters()))
g_optimizer.step()
g_optimizer.zero_grad()

fake = generator(noise).detach()
real_scores, fake_scores = discriminator(real), discriminator(fake)
d_loss = F.softplus(-real_scores).mean() + F.softplus(fake_scores).mean()
d_loss.backward(inputs=list(discriminator.parameters()))
d_optimizer.step()
