import torch
from torch import nn

torch.manual_seed(0)
generator = nn.Linear(2, 3)
critic = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 1))
noise, real, share = torch.randn(8, 2), torch.randn(8, 3), torch.rand(8, 1)

fake = generator(noise)
mixed = share * real + (1 - share) * fake
point = mixed.detach().requires_grad_()
(slope,) = torch.autograd.grad(critic(point).sum(), point, create_graph=True)
penalty = (slope.norm(dim=1) - 1).pow(2).mean()
(critic(fake.detach()).mean() - critic(real).mean() + 10 * penalty).backward()
