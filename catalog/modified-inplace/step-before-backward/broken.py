import torch
from torch import nn
from torch.nn.functional import softplus

torch.manual_seed(0)
generator, discriminator = nn.Linear(4, 16), nn.Linear(16, 1)
g_optimizer = torch.optim.SGD(generator.parameters(), lr=0.5)
d_optimizer = torch.optim.SGD(discriminator.parameters(), lr=0.5)
batches = [(torch.randn(32, 16) + 1, torch.randn(32, 4)) for _ in range(2)]

for real, noise in batches:
    fake = generator(noise)
    fake_score = discriminator(fake)
    d_loss = softplus(fake_score).mean() + softplus(-discriminator(real)).mean()
    d_optimizer.zero_grad()
    d_loss.backward(retain_graph=True)
    d_optimizer.step()  # <- at fault

    g_loss = softplus(-fake_score).mean()
    g_optimizer.zero_grad()
    g_loss.backward()
    g_optimizer.step()
