import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Sequential(nn.Linear(3, 1), nn.Tanh())
images = torch.randn(8, 3, requires_grad=True)

scores = critic(images)
(slopes,) = torch.autograd.grad(scores.sum(), images, retain_graph=True)
loss = -scores.mean() + (slopes**2).sum(dim=1).mean()
loss.backward()
