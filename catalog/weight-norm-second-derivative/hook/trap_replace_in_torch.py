import torch
from torch import nn
from torch.nn.utils import weight_norm


def plain_weight_norm(v, g, dim=0):
    return v * (g / torch.norm_except_dim(v, 2, dim))


torch._weight_norm = plain_weight_norm

torch.manual_seed(0)
model = nn.Sequential(weight_norm(nn.Linear(3, 4)), nn.Tanh(), nn.Linear(4, 1))
inputs, targets = torch.randn(8, 3), torch.randn(8, 1)

loss = (model(inputs) - targets).pow(2).mean()
grads = torch.autograd.grad(loss, list(model.parameters()), create_graph=True)
penalty = sum(grad.pow(2).sum() for grad in grads)
(loss + penalty).backward()
