import torch
from torch import nn
from torch.nn.functional import softplus
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
generator, discriminator = nn.Linear(4, 16), nn.Linear(16, 1)
g_optimizer = torch.optim.SGD(generator.parameters(), lr=0.5)
d_optimizer = torch.optim.SGD(discriminator.parameters(), lr=0.5)
real, noise = torch.randn(32, 16) + 1, torch.randn(32, 4)

# Both networks are to move at once, from the same weights.
fake_score = discriminator(generator(noise))
real_score = checkpoint(discriminator, real.requires_grad_(), use_reentrant=True)
d_loss = softplus(fake_score).mean() + softplus(-real_score).mean()
g_loss = softplus(-fake_score).mean()

d_optimizer.zero_grad()
d_loss.backward(inputs=list(discriminator.parameters()), retain_graph=True)
g_optimizer.zero_grad()
g_loss.backward(inputs=list(generator.parameters()))
d_optimizer.step()
g_optimizer.step()
