import torch
from torch import nn

torch.manual_seed(0)
critic = nn.Linear(4, 1)
real, fake = torch.randn(16, 4), torch.randn(16, 4)

losses = [critic(fake).mean(), critic(real).mean()]
grads = [torch.ones_like(loss) for loss in losses]
torch.autograd.backward(losses, grads)
